package examples

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// positive labels a frame that the user's turn concerns.
func (w *walker) positive(turn data.Turn, f data.Frame) Labelled {
	service := w.services[f.Service]
	l := Labelled{Frame: w.frame(turn, service), shared: len(turn.Frames) > 1}
	g := &l.Gold
	if idle(f) {
		g.Relevant = new(l.Frame.Focus == reading.Here && l.Frame.Task != "" && !has(f, label.Unfit, ""))
	} else if !has(f, label.Unknown, "") {
		g.Relevant = new(true)
	}
	switch {
	case has(f, label.Unknown, "intent"):
	case idle(f) || f.State.Intent == l.Frame.Intent || f.State.Intent == reading.NoIntent && l.Frame.Intent == "":
		g.Intent = new("")
	default:
		g.Intent = &f.State.Intent
	}
	g.UserActs = map[string]bool{}
	if w.coverage <= SGDActs || idle(f) {
		g.UserActs, g.Ordinal = occurring(layout.UserActs, f), new(0)
		if w.coverage != Full && g.UserActs[reading.Inform] {
			delete(g.UserActs, reading.Correct)
		}
	}
	maps.Copy(g.UserActs, w.turnActs(turn))
	if w.coverage <= SGDActs {
		g.UserActs[reading.Another] = has(f, reading.Another, "") ||
			has(f, reading.InformIntent, "intent") && l.Frame.Finished && f.State.Intent == l.Frame.Task
		asks := len(f.State.Requested) > 0 || has(f, reading.ThankYou, "")
		g.UserActs[reading.AboutFinished] = has(f, reading.AboutFinished, "") || l.Frame.Finished && asks && !g.UserActs[reading.AskTask]
	}
	for _, a := range f.Actions {
		if a.Act == label.Ordinal && len(a.Values) > 0 {
			n, err := strconv.Atoi(a.Values[0])
			if err != nil {
				n = -1 // the last
			}
			g.Ordinal = &n
		}
	}
	// The system's text is read only for the service that it was about.
	readSystem := l.Frame.Focus == reading.Here && l.Frame.System != "" && !w.unlabelledSystem()
	system := frameOf(w.system, f.Service)
	if readSystem && w.coverage != Derived {
		g.SystemActs, g.OfferedIntent = occurring(layout.SystemActs, system), new("")
		for _, a := range system.Actions {
			if a.Act == reading.OfferIntent && len(a.Values) > 0 {
				g.OfferedIntent = &a.Values[0]
			}
		}
	}
	g.Slots = map[string]layout.GoldSlot{}
	for _, slot := range service.Slots {
		s := w.userSlot(turn, f, slot)
		if readSystem {
			w.systemSlot(&s, l.Frame.Acts, slot.Name)
		}
		g.Slots[slot.Name] = s
	}
	if readSystem && w.coverage <= SGDActs {
		confirms := slices.ContainsFunc(system.Actions, func(a data.Action) bool { return a.Act == reading.Confirm })
		if g.AsksLeave = new(confirms && !has(system, label.Aside, "")); confirms {
			g.Verdict = verdict(l, f)
		}
	}
	return l
}

// turnActs labels what a turn does whichever service it is read against.
func (w *walker) turnActs(turn data.Turn) map[string]bool {
	does := func(act, slot string) bool {
		return slices.ContainsFunc(turn.Frames, func(f data.Frame) bool { return has(f, act, slot) })
	}
	acts := map[string]bool{reading.AskAbility: does(reading.AskAbility, "")}
	asks := does(reading.InformIntent, "intent") || does(label.Unfit, "")
	if asks || w.coverage != Derived && !does(label.Unknown, "intent") {
		acts[reading.AskTask] = asks
	}
	// Only the transcripts label a greeting that comes with a request.
	if greets := does(reading.Greet, ""); greets || w.coverage == Full || !asks && w.coverage != Derived {
		acts[reading.Greet] = greets
	}
	return acts
}

// verdict sorts a reply to a confirmation. Whatever is not plainly something else holds the call.
func verdict(l Labelled, f data.Frame) reading.Verdict {
	does := func(acts ...string) bool {
		return slices.ContainsFunc(f.Actions, func(a data.Action) bool { return slices.Contains(acts, a.Act) })
	}
	changes := does(reading.Correct, label.Change, label.Clear, label.Exclude, label.Refer)
	for name, s := range l.Gold.Slots {
		changes = changes || s.Op == reading.DontCare || s.Op == reading.Set &&
			!slices.ContainsFunc(s.Values[layout.UserSide], func(m reading.Mention) bool { return strings.EqualFold(m.Value, l.Frame.Values[name]) })
	}
	switch {
	case does(label.Later):
		return reading.VerdictNotYet
	case changes:
		return reading.VerdictChange
	case does(reading.Negate, reading.Cancel):
		return reading.VerdictNo
	case does(label.Question, label.Options, reading.Request, reading.CheckBack, reading.NotUnderstood):
		return reading.VerdictQuestion
	case does(reading.Affirm):
		return reading.VerdictYes
	}
	return reading.VerdictNotYet
}

func occurring(acts []string, f data.Frame) map[string]bool {
	out := make(map[string]bool, len(acts))
	for _, act := range acts {
		out[act] = slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Act == act })
	}
	return out
}

func (w *walker) userSlot(turn data.Turn, f data.Frame, slot schemas.Slot) layout.GoldSlot {
	s := layout.GoldSlot{Op: reading.Keep}
	if w.coverage != Derived {
		s.Requested = new(slices.Contains(f.State.Requested, slot.Name))
	}
	if w.coverage <= SGDActs {
		s.Change, s.Options = new(has(f, label.Change, slot.Name)), new(has(f, label.Options, slot.Name))
	}
	s.Taken = f.State.Values[slot.Name]
	for _, a := range f.Actions {
		if a.Slot != slot.Name {
			continue
		}
		switch {
		case a.Act == label.Unknown:
			s.Op = ""
			return s
		case a.Act == label.Clear:
			s.Op = reading.Clear
		case a.Act == label.Refer:
			s.Op, s.Taken = reading.Refer, slices.Concat(s.Taken, a.Values)
		case a.Act == label.Exclude && s.Op == reading.Keep:
			s.Op, s.Values[layout.UserSide] = reading.Exclude, mentions(turn.Utterance, f, a)
		case a.Act != reading.Inform && a.Act != reading.Select || len(a.Values) == 0:
		case a.Values[0] == schemas.DontCare:
			s.Op, s.Values[layout.UserSide] = reading.DontCare, nil
		default:
			s.Op, s.Values[layout.UserSide] = reading.Set, mentions(turn.Utterance, f, a)
			if m := s.Values[layout.UserSide][0]; !slot.Categorical && m.Start == m.End {
				s.Values[layout.UserSide] = nil
			}
		}
	}
	if slot.List && s.Op == reading.Set && w.coverage == Full {
		editList(&s, turn, f, slot.Name)
	}
	h, now := w.history(f.Service), f.State.Values[slot.Name]
	if s.Op != reading.Keep || len(now) == 0 || overlap(now, h.state.Values[slot.Name]) {
		return s
	}
	s.Op = reading.Refer
	if overlap(now, h.mentioned[slot.Name]) || slices.ContainsFunc(frameOf(w.system, f.Service).Actions,
		func(a data.Action) bool { return a.Slot == slot.Name && overlap(now, a.Values) }) {
		s.Op = reading.Accept
	}
	return s
}

// editList labels an addition to a list. In a swap the slot points at the member that leaves, too.
func editList(s *layout.GoldSlot, turn data.Turn, f data.Frame, slot string) {
	for _, a := range f.Actions {
		if a.Act == label.Exclude && a.Slot == slot {
			s.Dropped = mentions(turn.Utterance, f, a)
		}
	}
	s.Adds = new(has(f, label.Add, slot) || s.Dropped != nil)
	s.Values[layout.UserSide] = slices.Concat(s.Values[layout.UserSide], s.Dropped)
}

func (w *walker) systemSlot(s *layout.GoldSlot, acts []reading.Act, slot string) {
	s.SystemAct, s.MayBeAsked = new(""), w.coverage == Derived
	for _, a := range acts {
		if a.Slot != slot {
			continue
		}
		if a.Act == label.Unknown {
			s.SystemAct = nil
		}
		if slices.Contains(layout.SlotActs, a.Act) && len(s.Values[layout.SystemSide]) == 0 {
			s.SystemAct, s.Values[layout.SystemSide] = &a.Act, a.Values
		}
	}
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(v string) bool { return slices.Contains(b, v) })
}

// mentions locates an action's values: by the frame's spans where it has them,
// and otherwise by searching the text.
func mentions(text string, f data.Frame, a data.Action) []reading.Mention {
	var spans []reading.Mention
	for _, s := range f.Spans {
		if s.Slot == a.Slot {
			spans = append(spans, reading.Mention{Start: byteOffset(text, s.Start), End: byteOffset(text, s.End)})
		}
	}
	var out []reading.Mention
	for i, value := range a.Values {
		var m reading.Mention
		if at := slices.IndexFunc(spans, func(s reading.Mention) bool { return s.Start <= s.End && text[s.Start:s.End] == value }); at >= 0 {
			m = spans[at]
		} else if len(spans) == len(a.Values) {
			m = spans[i]
		} else if found := search(text, layout.Spellings(value)...); len(found) == 1 {
			m = found[0]
		}
		m.Value = value
		out = append(out, m)
	}
	return out
}

func byteOffset(text string, runes int) int {
	for i := range text {
		if runes--; runes < 0 {
			return i
		}
	}
	return len(text)
}

// search returns each place where one of the forms occurs as whole words, in any case.
func search(text string, forms ...string) []reading.Mention {
	var out []reading.Mention
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == ':' }
	for _, form := range forms {
		for at := 0; form != "" && at+len(form) <= len(text); at++ {
			end := at + len(form)
			if strings.EqualFold(text[at:end], form) &&
				!inWord(utf8.DecodeLastRuneInString(text[:at])) && !inWord(utf8.DecodeRuneInString(text[end:])) {
				out = append(out, reading.Mention{Start: at, End: end})
			}
		}
	}
	return out
}
