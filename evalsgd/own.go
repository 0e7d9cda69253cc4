package evalsgd

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/train/adapt"
)

const ownDataSet = "Examples"

// ExampleOptions says how [ScoreExamples] works and reports.
type ExampleOptions struct {
	// Name stands for the examples in the report's heading.
	Name string
	// Examples is how many mistakes of each cause the text and JSON show.
	Examples int
	// Workers, Model and Progress are as in [PredictOptions].
	Workers  int
	Model    string
	Progress func()
}

// ScoreExamples tracks labelled dialogues with t, which must have their
// services, and judges each labelled turn as package adapt does.
func ScoreExamples(ctx context.Context, t *tracker.Tracker, examples *adapt.Examples, opts ExampleOptions) (*Report, error) {
	gold := &Gold{split: opts.Name, services: t.Services()}
	c := &comparison{gold: gold, dialogues: make([]dialoguePair, examples.Len())}
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(max(opts.Workers, 0), runtime.GOMAXPROCS(0)))
	for i := range c.dialogues {
		group.Go(func() error {
			id, turns, err := examples.Track(working, t, i)
			if err != nil {
				return err
			}
			if c.dialogues[i] = gold.pairExample(cmp.Or(id, "unnamed"), turns); opts.Progress != nil {
				opts.Progress()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	named := false
	c.eachFrame(func(_ *dialoguePair, _ *turnPair, f *framePair) {
		named = named || f.gold.State.Intent != tracker.NoIntent
	})
	if !named {
		c.absent = []string{partIntents}
	}
	r := c.report(ScoreOptions{Exact: true, Examples: opts.Examples})
	r.extra.DataSet, r.extra.SplitDialogues, r.extra.Absent = ownDataSet, examples.Len(), nil
	r.extra.Given, r.extra.Run = "the file's inputs, without their states", &Run{Version: formatVersion, Model: opts.Model}
	r.scoreOwn()
	return r, nil
}

// pairExample gives a service frames from the turn at which either side brings it up.
func (g *Gold) pairExample(id string, turns []adapt.Turn) dialoguePair {
	d := dialoguePair{gold: &data.Dialogue{ID: id, Turns: make([]data.Turn, len(turns))}}
	places := map[int]int{} // of the tracker's turns, among ours
	for i, turn := range turns {
		places[turn.Update.Turn] = i
		d.gold.Turns[i] = data.Turn{Speaker: data.System, Utterance: turn.Text}
		if turn.Update.Event == "" {
			d.gold.Turns[i].Speaker = data.User
		}
		if turn.Want == nil {
			continue
		}
		pair := turnPair{index: i, pred: &predictedTurn{}}
		for j := range g.services {
			service := &g.services[j]
			want, labelled := turn.Want[service.Name]
			if !labelled {
				continue
			}
			f := pairExampleFrame(service, &want, turn.Update, places)
			if !slices.Contains(d.gold.Services, service.Name) {
				if !f.active() {
					continue
				}
				d.gold.Services = append(d.gold.Services, service.Name)
			}
			pair.frames = append(pair.frames, f)
			d.gold.Turns[i].Frames = append(d.gold.Turns[i].Frames, *f.gold)
		}
		d.turns = append(d.turns, pair)
	}
	g.hideSecrets(&d, turns)
	return d
}

func pairExampleFrame(service *schemas.Service, want *data.State, update *tracker.Update, places map[int]int) framePair {
	pred := newFrame(service, update)
	f := framePair{service: service, gold: &data.Frame{Service: service.Name, State: want}, pred: &pred}
	for i := range service.Slots {
		slot := &service.Slots[i]
		got, has := update.State[service.Name].Slots[slot.Name]
		s := slotPair{slot: slot, gold: want.Values[slot.Name], pred: got.Value, has: has}
		if !has && s.gold == nil {
			continue
		}
		s.right = adapt.Right(slot, s.gold, got)
		if s.score = one(s.right); slot.List && s.gold != nil {
			s.gold = []string{strings.Join(s.gold, ", ")}
		}
		if note, ok := pred.Details[slot.Name]; ok {
			if s.note = &note; note.Evidence != nil {
				if note.Evidence.Turn, ok = places[note.Evidence.Turn]; !ok {
					note.Evidence = nil
				}
			}
		}
		f.slots = append(f.slots, s)
	}
	return f
}

// active reports whether either side has an intent or a value.
func (f *framePair) active() bool {
	return len(f.slots) > 0 || f.gold.State.Intent != tracker.NoIntent || f.pred.State.Intent != tracker.NoIntent
}

// scoreOwn scores whole turns, so that services at rest earn nothing.
func (r *Report) scoreOwn() {
	c, tallies := r.comparison, map[string]*groupTally{}
	add := func(group string, dialogue int, frames []framePair) {
		if tallies[group] == nil {
			tallies[group] = &groupTally{}
		}
		joint, intent, filled := true, true, mean{}
		for _, f := range frames {
			joint, intent = joint && f.right(), intent && f.gold.State.Intent == f.pred.State.Intent
			for _, s := range f.slots {
				if s.gold != nil {
					filled.add(s.score)
				}
			}
		}
		tallies[group].add(dialogue, jointGoal, one(joint))
		tallies[group].add(dialogue, activeIntent, one(intent))
		tallies[group].add(dialogue, averageGoal, filled.value())
	}
	for di, d := range c.dialogues {
		for _, t := range d.turns {
			add(groupAll, di, t.frames)
			for i, f := range t.frames {
				if f.active() {
					add(f.service.Name, di, t.frames[i:i+1])
				}
			}
		}
	}
	r.extra.Groups = map[string]groupFigures{}
	for name, t := range tallies {
		r.groups[name] = c.averages(t)
		r.extra.Groups[name] = groupFigures{Units: t.metrics[jointGoal].n, Exact: new(bootstrap(t.joint))}
	}
	r.series = []series{{groupAll, "", tallies[groupAll].joint}}
}

func (r *Report) ownTable() table {
	t := table{
		Title: "Joint goal accuracy",
		Note:  "Joint is the share of labelled turns with every slot right. A service covers the turns where either side uses it.",
		Head:  []string{"", "turns", "joint", "95% interval", "average", "intent"},
	}
	for _, name := range slices.Sorted(maps.Keys(r.extra.Groups)) {
		row := r.extra.Groups[name]
		t.add(groupLabel(name), strconv.Itoa(row.Units), percent(row.Exact.Value), row.Exact.interval(),
			r.metricCell(name, averageGoal), r.metricCell(name, activeIntent))
	}
	return t
}

// markIntent gives a frame with a wrong intent its mistake, and returns that if it is new.
func markIntent(d *data.Dialogue, turn int, f, before *framePair) []*mistake {
	gold, pred := f.gold.State.Intent, f.pred.State.Intent
	switch {
	case gold == pred:
		return nil
	case before != nil && before.gold.State.Intent == gold && before.pred.State.Intent == pred:
		f.wrongIntent = before.wrongIntent
		f.wrongIntent.Lasts++
		return nil
	}
	f.wrongIntent = &mistake{
		Cause: causeIntent, Dialogue: d.ID, Turn: turn, System: systemBefore(d, turn), User: d.Turns[turn].Utterance,
		Service: f.service.Name, Slot: "intent", Gold: []string{gold}, Predicted: &pred, Lasts: 1,
	}
	return []*mistake{f.wrongIntent}
}

// hideSecrets takes the values of sensitive slots, labelled or tracked, out of
// a dialogue that has been judged. A report is made to be passed around.
func (g *Gold) hideSecrets(d *dialoguePair, turns []adapt.Turn) {
	var secrets []string
	for _, turn := range turns {
		for _, service := range g.services {
			for _, slot := range service.Slots {
				if slot.Sensitive {
					secrets = append(append(secrets, turn.Want[service.Name].Values[slot.Name]...), turn.Update.State.Value(service.Name, slot.Name))
				}
			}
		}
	}
	hide := blotter(secrets)
	for i := range d.gold.Turns {
		d.gold.Turns[i].Utterance = hide(d.gold.Turns[i].Utterance)
	}
	// Numbering the values keeps a change of value visible.
	names := map[string]string{}
	name := func(slot *schemas.Slot, value string) string {
		if !slot.Sensitive || value == "" {
			return hide(value)
		}
		if names[value] == "" {
			names[value] = fmt.Sprintf("[secret %d]", len(names)+1)
		}
		return names[value]
	}
	for _, t := range d.turns {
		for _, f := range t.frames {
			for i := range f.slots {
				s := &f.slots[i]
				s.pred, s.gold = name(s.slot, s.pred), slices.Clone(s.gold)
				for j := range s.gold {
					s.gold[j] = name(s.slot, s.gold[j])
				}
			}
		}
	}
}
