package extra

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

var (
	welcomes  = []string{"Hello, how can I help?", "What can I help you with?", "Hi there! What do you need today?", "Good morning.", "Welcome back. What would you like to do?"}
	closings  = []string{"That is done. Is there anything else?", "All sorted! Anything more I can do?", "Done.", "There you go. What else do you need?"}
	questions = []string{"What is the %s?", "Please tell me the %s.", "Could I have the %s, please?", "And the %s?", "Sure. I just need the %s."}
	joins     = []string{"and ", "and also ", "and then ", "also ", "Also, ", "plus ", "oh and ", "then ", "After that ", "and while you're at it ", ""}
	switches  = []string{"", "", "no, ", "actually ", "wait, first ", "no I meant ", "never mind that, ", "before that, "}
)

// askFor words a question for a slot; n varies the wording.
func askFor(s *schemas.Service, slot string, n int) data.Turn {
	about := s.Slot(slot).Description
	if about == "" || len(about) > 40 || n%2 == 0 {
		about = words.Spaced(slot)
	}
	return question(s.Name, fmt.Sprintf(questions[n%len(questions)], strings.ToLower(about)), slot)
}

// prefixed returns a copy of a user's turn with words put before it.
func prefixed(prefix string, turn data.Turn) data.Turn {
	f := turn.Frames[0]
	f.Spans = slices.Clone(f.Spans)
	for i := range f.Spans {
		f.Spans[i].Start += utf8.RuneCountInString(prefix)
		f.Spans[i].End += utf8.RuneCountInString(prefix)
	}
	return data.Turn{Speaker: data.User, Utterance: prefix + turn.Utterance, Frames: []data.Frame{f}}
}

// joined makes two turns the parts of one. The second begins with the joining words.
func joined(first data.Turn, join string, second data.Turn, kind string) data.Turn {
	turn := prefixed(first.Utterance+" "+join, second)
	f := turn.Frames[0]
	f.Actions = append(slices.Clip(f.Actions), data.Action{Act: kind, Values: []string{strconv.Itoa(len(first.Utterance) + 1)}})
	turn.Frames = []data.Frame{first.Frames[0], f}
	return turn
}

// Compose sets a lone request in a conversation, as it is met in use: after a welcome, after or in
// the middle of another request, or in one message with it. Other dialogues are returned as they are.
func Compose(rng *rand.Rand, d, other data.Dialogue, services map[string]*schemas.Service) data.Dialogue {
	lone := func(d data.Dialogue) bool { return len(d.Turns) == 1 && len(d.Turns[0].Frames) == 1 }
	asks := func(d data.Dialogue) bool { return d.Turns[0].Frames[0].State.Intent != reading.NoIntent }
	if !lone(d) || slices.ContainsFunc(d.Turns[0].Frames[0].Actions, func(a data.Action) bool { return a.Slot == "intent" && a.Act == label.Unknown }) {
		return d
	}
	pick := func(from []string) string { return from[rng.IntN(len(from))] }
	turn, draw := d.Turns[0], rng.Float64()
	if draw < 0.25 {
		d.Turns = []data.Turn{{Speaker: data.System, Utterance: pick(welcomes)}, turn}
	}
	if draw < 0.6 || !lone(other) || !asks(other) {
		return d
	}
	first := other.Turns[0]
	s, state := services[first.Frames[0].Service], first.Frames[0].State
	open := slices.DeleteFunc(slices.Clone(s.Slots), func(slot schemas.Slot) bool {
		return !s.Intent(state.Intent).Takes(slot.Name) || state.Values[slot.Name] != nil
	})
	switch {
	case draw < 0.7 && asks(d):
		d.Turns = []data.Turn{joined(first, pick(joins), turn, label.Request)}
	case draw < 0.87 && len(open) > 0 && state.Intent != turn.Frames[0].State.Intent:
		if asks(d) {
			turn = prefixed(pick(switches), turn)
		}
		d.Turns = []data.Turn{first, askFor(s, open[rng.IntN(len(open))].Name, rng.IntN(100)), turn}
	default:
		done := data.Frame{Service: s.Name, Actions: []data.Action{{Act: reading.NotifySuccess}, {Act: reading.ReqMore}}}
		d.Turns = []data.Turn{first, {Speaker: data.System, Utterance: pick(closings), Frames: []data.Frame{done}}, turn}
	}
	return d
}
