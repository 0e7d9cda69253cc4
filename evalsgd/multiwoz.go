package evalsgd

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
)

// The 30 slots that make up a MultiWOZ state.
var multiwozSlots = strings.Fields(`
	attraction-area attraction-name attraction-type
	hotel-area hotel-bookday hotel-bookpeople hotel-bookstay hotel-internet
	hotel-name hotel-parking hotel-pricerange hotel-stars hotel-type
	restaurant-area restaurant-bookday restaurant-bookpeople restaurant-booktime
	restaurant-food restaurant-name restaurant-pricerange
	taxi-arriveby taxi-departure taxi-destination taxi-leaveat
	train-arriveby train-bookpeople train-day train-departure train-destination train-leaveat`)

// The rest of the 2.2 schema, which predictions may hold and which is not scored.
var (
	unscoredDomains = []string{"bus", "hospital", "police"}
	unscoredSlots   = strings.Fields("address duration entrancefee openhours phone postcode price ref trainid type")
)

// meansEmpty reports whether a value is one of MultiWOZ's ways to write no value.
func meansEmpty(value string) bool {
	value = strings.ToLower(strings.TrimSpace(value))
	return value == "" || value == "none" || value == "not mentioned"
}

// matchNormalised accepts any gold wording, and for "cheap|moderate" either
// alternative as well as the whole.
func matchNormalised(slot string, gold []string, pred string) bool {
	if slices.Contains(gold, pred) {
		return true
	}
	want := alternatives(slot, gold...)
	for _, p := range alternatives(slot, pred) {
		if !slices.Contains(want, p) {
			return false
		}
	}
	return true
}

func alternatives(slot string, values ...string) []string {
	var all []string
	for _, v := range values {
		for part := range strings.SplitSeq(v, "|") {
			all = append(all, normalise(slot, part))
		}
	}
	return all
}

func frameOf(turn *data.Turn, service string) *data.Frame {
	for i := range turn.Frames {
		if turn.Frames[i].Service == service {
			return &turn.Frames[i]
		}
	}
	return nil
}

// domainFigures is a row of the MultiWOZ table.
type domainFigures struct {
	Turns int `json:"turns"`
	// Joint follows the data set's protocol; the others are for comparison.
	Joint      estimate `json:"joint_goal_accuracy"`
	Normalised float64  `json:"joint_goal_accuracy_normalised"`
	Raw        float64  `json:"joint_goal_accuracy_raw"`
}

// verdict is right or wrong under each of the three ways to compare.
type verdict struct{ protocol, normalised, raw bool }

func (v verdict) and(w verdict) verdict {
	return verdict{v.protocol && w.protocol, v.normalised && w.normalised, v.raw && w.raw}
}

func (s *slotPair) verdict() verdict {
	if !s.has || s.gold == nil {
		return verdict{}
	}
	return verdict{s.right, matchNormalised(s.slot.Name, s.gold, s.pred), slices.Contains(s.gold, s.pred)}
}

type domainTally struct {
	groupTally
	normalised, raw mean
}

func (r *Report) scoreMultiWOZ() {
	tallies := map[string]*domainTally{}
	add := func(group string, dialogue int, v verdict, slots []slotPair) {
		if tallies[group] == nil {
			tallies[group] = &domainTally{}
		}
		t := tallies[group]
		t.add(dialogue, jointGoal, one(v.protocol))
		t.normalised.add(one(v.normalised))
		t.raw.add(one(v.raw))
		var filled mean
		for _, s := range slots {
			if s.gold != nil {
				filled.add(s.score)
			}
		}
		t.add(dialogue, averageGoal, filled.value())
	}
	for di, d := range r.comparison.dialogues {
		for _, t := range d.turns {
			whole, slots := verdict{true, true, true}, []slotPair(nil)
			for _, f := range t.frames {
				if len(f.slots) == 0 {
					continue // a domain is scored where either side has a value in it
				}
				v := verdict{true, true, true}
				for _, s := range f.slots {
					v = v.and(s.verdict())
				}
				add(f.service.Name, di, v, f.slots)
				whole, slots = whole.and(v), append(slots, f.slots...)
			}
			add(groupAll, di, whole, slots)
		}
	}
	r.series = []series{{groupAll, "", tallies[groupAll].joint}}
	r.extra.Domains = map[string]domainFigures{}
	for name, t := range tallies {
		row := domainFigures{Turns: t.raw.n, Joint: bootstrap(t.joint), Normalised: t.normalised.value(), Raw: t.raw.value()}
		r.extra.Domains[name] = row
		r.groups[name] = map[string]float64{
			metricNames[jointGoal]:                 row.Joint.Value,
			metricNames[jointGoal] + "_normalised": row.Normalised,
			metricNames[jointGoal] + "_raw":        row.Raw,
		}
		if m := t.metrics[averageGoal]; m.n > 0 {
			r.groups[name][metricNames[averageGoal]] = m.value()
		}
	}
}
