package examples

import (
	"slices"
	"strconv"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/train/internal/label"
)

// partsOf returns the part that each of a turn's frames labels, or nil if the turn has one.
func partsOf(turn data.Turn) []reading.Part {
	parts := []reading.Part{{End: len(turn.Utterance)}}
	for _, f := range turn.Frames {
		for _, a := range f.Actions {
			if a.Act == label.Request || a.Act == label.Item {
				start, _ := strconv.Atoi(a.Values[0])
				parts[len(parts)-1].End = start
				parts = append(parts, reading.Part{Start: start, End: len(turn.Utterance), Item: a.Act == label.Item})
			}
		}
	}
	if len(parts) == 1 || len(parts) != len(turn.Frames) {
		return nil
	}
	return parts
}

// inParts labels a turn of several requests or items as it is read: whole, to find
// where they begin, and then once for each.
func (w *walker) inParts(turn data.Turn, parts []reading.Part) (out []Labelled) {
	for i, f := range turn.Frames {
		if w.services[f.Service] == nil || f.State == nil {
			return nil
		}
		alone := turn
		alone.Frames = []data.Frame{withShared(f, turn)}
		l := w.positive(alone, alone.Frames[0])
		for name, s := range l.Gold.Slots {
			if s.Op == reading.Refer && !has(f, label.Refer, name) {
				s.Op = reading.Keep // the state only holds what an earlier part gave
				l.Gold.Slots[name] = s
			}
		}
		if parts[i].Item {
			l.Gold.UserActs = nil
		}
		if !idle(f) {
			all := Labelled{Frame: l.Frame, Gold: layout.Gold{Relevant: new(true), UserActs: w.turnActs(turn), Parts: parts[1:]}, asked: f.State.Intent}
			out = append(out, all)
		}
		l.Frame.Start, l.Frame.End = parts[i].Start, parts[i].End
		out = append(out, l)
	}
	return out
}

// withShared gives a part's frame the values that it shares with the turn's other parts.
func withShared(f data.Frame, turn data.Turn) data.Frame {
	for _, share := range f.Actions {
		from := slices.IndexFunc(turn.Frames, func(o data.Frame) bool { return has(o, reading.Inform, share.Slot) })
		if share.Act != label.Share || from < 0 {
			continue
		}
		o := turn.Frames[from]
		f.Actions = slices.Concat(f.Actions, slices.DeleteFunc(slices.Clone(o.Actions), func(a data.Action) bool { return a.Slot != share.Slot }))
		f.Spans = slices.Concat(f.Spans, slices.DeleteFunc(slices.Clone(o.Spans), func(s data.Span) bool { return s.Slot != share.Slot }))
	}
	return f
}
