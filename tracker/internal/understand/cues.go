package understand

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// NewStep prepares an event for the rules, on a clone of the state. They get cues
// and a parser in place of the user's text.
func NewStep(before *state.State, ev *state.Event) *state.Step {
	s := &state.Step{State: before.Clone(), Ev: new(*ev)}
	s.Parser = parser{st: s.State, text: ev.Input.Text, version1: ev.Version1}
	if ev.Input.Speaker == state.User {
		if ev.Version1 {
			rules.RecogniseOldWording(s.State, ev)
		}
		s.Ev.Input.Text, s.Cues = "", findCues(s.State, ev)
	}
	return s
}

func findCues(st *state.State, ev *state.Event) state.Cues {
	text, settings := ev.Input.Text, st.Settings
	if ev.Settings != nil {
		settings = *ev.Settings
	}
	cues := state.Cues{Length: utf8.RuneCountInString(text), Narrows: -1, Ends: map[string]state.End{}}
	cues.Asks = strings.HasSuffix(strings.TrimSpace(text), "?")
	for _, l := range ev.Links {
		cues.Ends[l.From.Service] = namedEnd(text, l.From.Service)
	}
	if sv := st.Services[st.Focus]; sv != nil {
		cues.Fields, cues.WholeFields = namedFields(sv, text)
	}
	asked := st.Heard(settings).Last().Move
	if asked == nil {
		return cues
	}
	cues.Narrows = values.Pick(text, asked.Options)
	for _, option := range asked.Options {
		value := option
		switch sv := st.Services[asked.Service]; {
		case sv == nil:
		case asked.Slot == "" && ev.Version1:
			option = wording.Label(sv, option)
		case asked.Slot == "":
			option = wording.Noun(sv, option)
		case !ev.Version1 && !english.Has(text, option):
			option = wording.Show(sv, asked.Slot, option)
		}
		if !ev.Version1 && english.Same(strings.Trim(text, " .!"), option) {
			cues.Verbatim = value
		}
		cues.Named = append(cues.Named, english.Has(text, option))
		cues.PartlyNamed = append(cues.PartlyNamed, slices.ContainsFunc(strings.Fields(option), func(word string) bool {
			return len(word) > 3 && english.Has(text, word)
		}))
	}
	return cues
}

// namedFields returns the fields of a service's results that a text names best, and whether it has all their words.
func namedFields(sv *state.Service, text string) (fields []string, whole bool) {
	said := words.Split(text)
	best := 0.5 // the share of a field's words that must be there
	for _, r := range sv.All() {
		for _, field := range state.SortedKeys(r.Results.Record()) {
			name := words.Split(wording.Noun(sv, field))
			found := slices.DeleteFunc(slices.Clone(name), func(word string) bool {
				return !slices.ContainsFunc(said, func(w string) bool { return english.Singular(w) == english.Singular(word) })
			})
			if share := float64(len(found)) / float64(len(name)); share > best {
				fields, best = []string{field}, share
			} else if share == best && len(strings.Join(found, "")) > 2 {
				fields = append(fields, field)
			}
		}
	}
	return state.Unique(fields), best == 1
}

// Evidence implements state.Parser.
func (p parser) Evidence(m reading.Mention) state.Evidence {
	return state.Locate(p.st.Turns-1, p.text, m.Value, m.Start, m.End)
}

// Alternatives implements state.Parser.
func (p parser) Alternatives(options []state.Option) bool {
	text := []rune(p.text)
	from, to := options[0].Evidence, options[len(options)-1].Evidence
	if from.Start == from.End || to.Start == to.End {
		return english.Has(string(text), "or")
	}
	start, end := min(from.End, to.End, len(text)), min(max(from.Start, to.Start), len(text))
	return start < end && english.Has(string(text[start:end]), "or")
}
