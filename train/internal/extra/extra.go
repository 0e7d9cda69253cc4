// Package extra converts public single-turn data sets into dialogues in SGD's
// format: Restaurants-8k, SNIPS, Seal-Tools and CLINC150.
//
// Only what a source knows is labelled. A dialogue's ID starts with its source:
//
//	restaurants8k/  values; the system's question where one was asked. The intent is Unknown.
//	snips/          the intent and values
//	sealtools/      the intent and values of requests for one call that spell every value out
//	clinc/          small talk and out-of-scope questions, as OFF_TOPIC replies to a question
//
// The schemas of all but Seal-Tools, and the system's questions, are model-written.
// Anything about a domain that is held out for evaluation is left out.
package extra

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/schemas"
)

// Unknown is an act that marks what the source does not say: the intent if its
// slot is "intent", and whether the turn concerns the service if it has no slot.
const Unknown = "UNKNOWN"

const maxFileBytes = 64 << 20

// heldOut matches the domains that SGD holds out and the businesses reserved for
// evaluation. It errs on the side of leaving out.
var heldOut = regexp.MustCompile(`(?i)\b(alarms?|wake me|timers?|messag\w*|sms|text(ing| to| my| him| her)|chats?|send\w*|pay\w*|transfer\w*|venmo|` +
	`trains?|rail\w*|amtrak|pizz\w*|bikes?|bicycles?|(meeting|conference|escape) rooms?|vets?|veterinar\w*|florists?|flowers?|bouquets?|` +
	`parking|ski|skis|skiing|pianos?|moor\w*|marinas?|boats?|tattoo\w*|skips?|dumpsters?|tutor\w*|language (lesson|learning|course)s?|chimneys?|` +
	`photo print\w*|print\w* photos?|camp(site|ground|ing)s?|wines?|pallets?|freight|horses?|equestrian)\b`)

func usable(text string) bool {
	return strings.TrimSpace(text) != "" && !strings.ContainsRune(text, utf8.RuneError) && !heldOut.MatchString(text)
}

// Load converts the data sets in dir, which has the folders polyai, snips,
// seal-tools and clinc. The result is the same on every call.
func Load(dir string) ([]schemas.Service, []data.Dialogue, error) {
	var services []schemas.Service
	var dialogues []data.Dialogue
	for _, load := range []func(string) ([]schemas.Service, []data.Dialogue, error){loadRestaurants, loadSnips, loadSealTools, loadClinc} {
		s, d, err := load(dir)
		if err != nil {
			return nil, nil, err
		}
		services, dialogues = append(services, s...), append(dialogues, d...)
	}
	return services, dialogues, nil
}

// readLoosely reads a file, replacing bytes that are not UTF-8, as SNIPS has some.
func readLoosely(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(f), maxFileBytes+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	if len(text) > maxFileBytes {
		return "", fmt.Errorf("%s: %w: the limit is %d bytes", path, textfile.ErrTooLarge, maxFileBytes)
	}
	return strings.ToValidUTF8(string(text), string(utf8.RuneError)), nil
}

func readJSON(path string, into any) error {
	text, err := readLoosely(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// A mention is a slot's value in an utterance, by byte offsets.
type mention struct {
	slot       string
	start, end int
}

// userTurn labels an utterance. The intent is empty if it states none.
func userTurn(service, intent, text string, mentions []mention, acts ...data.Action) data.Turn {
	state := &data.State{Intent: reading.NoIntent, Requested: []string{}, Values: map[string][]string{}}
	f := data.Frame{Service: service, Spans: []data.Span{}, Actions: acts, State: state}
	if intent != "" {
		state.Intent = intent
		f.Actions = append(f.Actions, data.Action{Act: reading.InformIntent, Slot: "intent", Values: []string{intent}})
	}
	slices.SortFunc(mentions, func(a, b mention) int { return a.start - b.start })
	for _, m := range mentions {
		value := text[m.start:m.end]
		start := utf8.RuneCountInString(text[:m.start])
		f.Spans = append(f.Spans, data.Span{Slot: m.slot, Start: start, End: start + utf8.RuneCountInString(value)})
		f.Actions = append(f.Actions, data.Action{Act: reading.Inform, Slot: m.slot, Values: []string{value}})
		state.Values[m.slot] = []string{value}
	}
	return data.Turn{Speaker: data.User, Utterance: text, Frames: []data.Frame{f}}
}

// distinct reports whether the mentions neither overlap nor repeat a slot. The sources do
// not say whether a second value corrects the first, continues it or is an alternative.
func distinct(mentions []mention) bool {
	for i, a := range mentions {
		for _, b := range mentions[:i] {
			if a.slot == b.slot || a.start < b.end && b.start < a.end {
				return false
			}
		}
	}
	return true
}

func question(service, text string, slots ...string) data.Turn {
	f := data.Frame{Service: service, Spans: []data.Span{}}
	for _, slot := range slots {
		f.Actions = append(f.Actions, data.Action{Act: reading.Request, Slot: slot, Values: []string{}})
	}
	return data.Turn{Speaker: data.System, Utterance: text, Frames: []data.Frame{f}}
}

func dialogue(id, service string, turns ...data.Turn) data.Dialogue {
	return data.Dialogue{ID: id, Services: []string{service}, Turns: turns}
}

// A field is a free-text slot, with the system's questions for it.
type field struct {
	name, description string
	questions         []string
}

// A form is a service with one intent that takes every field.
type form struct {
	service, description string
	intent, purpose      string
	transactional        bool
	fields               []field
}

func (f form) field(name string) *field {
	if i := slices.IndexFunc(f.fields, func(x field) bool { return x.name == name }); i >= 0 {
		return &f.fields[i]
	}
	return nil
}

// schema makes the service, with every slot optional but those named.
func (f form) schema(required ...string) schemas.Service {
	s := schemas.Service{Name: f.service, Description: f.description}
	in := schemas.Intent{Name: f.intent, Description: f.purpose, Transactional: f.transactional, Required: []string{}, Optional: map[string]string{}}
	for _, x := range f.fields {
		s.Slots = append(s.Slots, schemas.Slot{Name: x.name, Description: x.description, Values: []string{}})
		if slices.Contains(required, x.name) {
			in.Required = append(in.Required, x.name)
		} else {
			in.Optional[x.name] = schemas.DontCare
		}
	}
	s.Intents = []schemas.Intent{in}
	return s
}
