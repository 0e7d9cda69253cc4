package evalsgd

import (
	"math"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// The groups that every SGD report has, besides each domain and each service.
const (
	groupAll    = "#ALL_SERVICES"
	groupSeen   = "#SEEN_SERVICES"
	groupUnseen = "#UNSEEN_SERVICES"
)

// The official metrics. The joint ones come first.
const (
	jointGoal = iota
	jointCat
	jointNoncat
	averageGoal
	averageCat
	averageNoncat
	activeIntent
	requestedF1
	requestedPrecision
	requestedRecall
	taggingF1
	taggingPrecision
	taggingRecall
	metricCount
)

var metricNames = [metricCount]string{
	"joint_goal_accuracy", "joint_cat_accuracy", "joint_noncat_accuracy",
	"average_goal_accuracy", "average_cat_accuracy", "average_noncat_accuracy",
	"active_intent_accuracy",
	"requested_slots_f1", "requested_slots_precision", "requested_slots_recall",
	"slot_tagging_f1", "slot_tagging_precision", "slot_tagging_recall",
}

// frameMetrics holds NaN for each metric that does not apply.
type frameMetrics [metricCount]float64

func (f *framePair) metrics(utterance string, exact bool) frameMetrics {
	var m frameMetrics
	for i := range m {
		m[i] = math.NaN()
	}
	for _, s := range f.service.Slots {
		m[jointGoal] = 1
		if s.Categorical {
			m[jointCat] = 1
		} else {
			m[jointNoncat] = 1
		}
	}
	var all, cat, noncat mean
	for _, s := range f.slots {
		score := s.score
		if exact {
			score = one(s.right)
		}
		joint, average := jointNoncat, &noncat
		if s.slot.Categorical {
			joint, average = jointCat, &cat
		}
		m[jointGoal] *= score
		m[joint] *= score
		if s.gold != nil {
			all.add(score)
			average.add(score)
		}
	}
	m[averageGoal], m[averageCat], m[averageNoncat] = all.value(), cat.value(), noncat.value()
	m[activeIntent] = one(f.gold.State.Intent == f.pred.State.Intent)
	m[requestedF1], m[requestedPrecision], m[requestedRecall] = f1(f.gold.State.Requested, f.pred.State.Requested)
	if f.pred.Spans != nil {
		m[taggingF1], m[taggingPrecision], m[taggingRecall] =
			f1(tags(f.service, utterance, f.gold.Spans), tags(f.service, utterance, f.pred.Spans))
	}
	return m
}

type tag struct{ slot, text string }

func tags(service *schemas.Service, utterance string, spans []data.Span) []tag {
	var found []tag
	for _, span := range spans {
		if slot := service.Slot(span.Slot); slot != nil && !slot.Categorical {
			found = append(found, tag{span.Slot, pythonSlice([]rune(utterance), span.Start, span.End)})
		}
	}
	return found
}

// pythonSlice is text[start:end] in Python, where no offset is out of range.
func pythonSlice(text []rune, start, end int) string {
	clamp := func(i int) int {
		if i < 0 {
			i += len(text)
		}
		return min(max(i, 0), len(text))
	}
	start = clamp(start)
	return string(text[start:max(start, clamp(end))])
}

// f1 compares multisets. An empty side has a precision or recall of 1.
func f1[T comparable](gold, pred []T) (f, precision, recall float64) {
	left, hits := map[T]int{}, 0.0
	for _, g := range gold {
		left[g]++
	}
	for _, p := range pred {
		if left[p] > 0 {
			left[p]--
			hits++
		}
	}
	precision, recall = 1, 1
	if len(pred) > 0 {
		precision = hits / float64(len(pred))
	}
	if len(gold) > 0 {
		recall = hits / float64(len(gold))
	}
	if precision+recall > 0 {
		f = 2 * precision * recall / (precision + recall)
	}
	return f, precision, recall
}

// groupTally accumulates one group of frames.
type groupTally struct {
	metrics [metricCount]mean
	// joint holds joint goal accuracy for each dialogue that the group occurs in.
	joint        []mean
	lastDialogue int
}

func (t *groupTally) add(dialogue, metric int, value float64) {
	if math.IsNaN(value) {
		return
	}
	t.metrics[metric].add(value)
	if metric != jointGoal {
		return
	}
	if len(t.joint) == 0 || t.lastDialogue != dialogue {
		t.joint, t.lastDialogue = append(t.joint, mean{}), dialogue
	}
	t.joint[len(t.joint)-1].add(value)
}

func (g *Gold) groupsOf(service string) []string {
	groups := []string{groupAll, service}
	if domain, _, ok := strings.Cut(service, "_"); ok {
		groups = append(groups, domain)
	}
	if seen := g.seenGroup(service); seen != "" {
		groups = append(groups, seen)
	}
	return groups
}

// seenGroup is empty for a data set without a training schema to tell by.
func (g *Gold) seenGroup(service string) string {
	switch {
	case g.seen == nil:
		return ""
	case g.seen[service]:
		return groupSeen
	}
	return groupUnseen
}

func (c *comparison) tallySGD(exact, acrossTurn bool) map[string]*groupTally {
	type key struct {
		group  *groupTally
		metric int
	}
	tallies, products := map[string]*groupTally{}, map[key]float64{}
	for di, d := range c.dialogues {
		for _, t := range d.turns {
			clear(products)
			for i := range t.frames {
				m := t.frames[i].metrics(d.gold.Turns[t.index].Utterance, exact)
				for _, name := range c.gold.groupsOf(t.frames[i].service.Name) {
					if tallies[name] == nil {
						tallies[name] = &groupTally{}
					}
					for metric, value := range m {
						k := key{tallies[name], metric}
						if !acrossTurn || metric > jointNoncat || math.IsNaN(value) {
							k.group.add(di, metric, value)
						} else if product, ok := products[k]; ok {
							products[k] = product * value
						} else {
							products[k] = value
						}
					}
				}
			}
			for k, product := range products {
				k.group.add(di, k.metric, product)
			}
		}
	}
	return tallies
}

// groupFigures is a row of the SGD table.
type groupFigures struct {
	// Units counts frames, or turns when scoring across turns.
	Units int   `json:"units"`
	Seen  *bool `json:"seen,omitempty"`
	// These are nil where they do not apply.
	Fuzzy *estimate `json:"joint_goal_accuracy_fuzzy,omitempty"`
	Exact *estimate `json:"joint_goal_accuracy_exact,omitempty"`
}

func (r *Report) scoreSGD() {
	c, opts := r.comparison, r.options
	fuzzy, exact := c.tallySGD(false, opts.AcrossTurn), c.tallySGD(true, opts.AcrossTurn)
	official := fuzzy
	if opts.Exact {
		official = exact
	}
	r.extra.Groups = map[string]groupFigures{}
	for name, t := range official {
		r.groups[name] = c.averages(t)
		isService := c.gold.byName[name] != nil
		if !isService && !strings.HasPrefix(name, "#") || len(t.joint) == 0 {
			continue
		}
		row := groupFigures{Units: t.metrics[jointGoal].n}
		if !c.lacks(partValues) {
			row.Fuzzy, row.Exact = new(bootstrap(fuzzy[name].joint)), new(bootstrap(exact[name].joint))
		}
		if isService && c.gold.seen != nil {
			row.Seen = new(c.gold.seen[name])
		}
		r.extra.Groups[name] = row
	}
	for _, group := range summaryGroups {
		if _, ok := r.extra.Groups[group]; ok {
			r.series = append(r.series, series{group, "fuzzy", fuzzy[group].joint}, series{group, "exact", exact[group].joint})
		}
	}
}

// averages returns the metrics that apply, by their official names.
func (c *comparison) averages(t *groupTally) map[string]float64 {
	values := map[string]float64{}
	for metric, m := range t.metrics {
		if m.n > 0 && !c.lacksMetric(metric) {
			values[metricNames[metric]] = m.value()
		}
	}
	return values
}
