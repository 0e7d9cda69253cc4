// Package extra converts public data sets into dialogues in SGD's format.
//
// Only what a source knows is labelled. A dialogue's ID starts with its source:
//
//	restaurants8k, nlupp_*         values; the intent is unknown
//	snips, topv2, hwu64, injongo   the intent and values of single requests
//	multidogo                      those, greetings, and bare answers
//	taskmaster4                    orders of one or two drinks
//	banking77, clinc150            intents known by name; greetings and requests that fit nothing
//	clinc                          small talk, as OFF_TOPIC replies to a question
//	sealtools                      requests for one call that spell every value out
//	star, hammerbench, acebench    the values of each call that the user's words support
//
// The schemas of sets that have none, and the system's turns in those that have none, are
// model-written. Anything about a domain that is held out for evaluation is left out.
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

const maxFileBytes = 64 << 20

// heldOut matches the domains that SGD holds out and the businesses reserved for
// evaluation. It errs on the side of leaving out.
var heldOut = regexp.MustCompile(`\b(alarms?|wake me|timers?|messag\w*|sms|text(ing| to| my| him| her)|chats?|send\w*|pay\w*|transfer\w*|venmo|` +
	`trains?|rail\w*|amtrak|pizz\w*|bikes?|bicycles?|(meeting|conference|escape) rooms?|vets?|veterinar\w*|florists?|flowers?|bouquets?|` +
	`parking|ski|skis|skiing|pianos?|moor\w*|marinas?|boats?|tattoo\w*|skips?|dumpsters?|tutor\w*|language (lesson|learning|course)s?|chimneys?|` +
	`photo print\w*|print\w* photos?|camp(site|ground|ing)s?|wines?|pallets?|freight|horses?|equestrian)\b`)

func usable(text string) bool {
	return strings.TrimSpace(text) != "" && !strings.ContainsRune(text, utf8.RuneError) && !heldOut.MatchString(strings.ToLower(text))
}

type loader func(dir string) ([]schemas.Service, []data.Dialogue, error)

// Load converts the data sets in dir, which has the folders polyai, snips,
// seal-tools, clinc and multidogo. The result is the same on every call.
func Load(dir string) ([]schemas.Service, []data.Dialogue, error) {
	return loadAll(dir, loadRestaurants, loadSnips, loadSealTools, loadClinc, collect("clinc150", readClincIntents),
		collect("multidogo", readMultiDoGO), collect("nlupp_banking", readNLUPP), collect("nlupp_hotels", readNLUPP))
}

// LoadTalk does that for the folders star, topv2, hwu64, banking77, injongo_eng, taskmaster4,
// hammerbench and acebench. It leaves out the human dev set and the held-out tools.
func LoadTalk(dir string) ([]schemas.Service, []data.Dialogue, error) {
	star := func(dir string) ([]schemas.Service, []data.Dialogue, error) {
		cases, err := Star(dir, false)
		services, dialogues := fromCases(cases, func(string) bool { return false })
		return services, dialogues, err
	}
	tools := func(dir string) ([]schemas.Service, []data.Dialogue, error) {
		cases, err := Tools(dir)
		services, dialogues := fromCases(cases, HeldOut)
		return services, dialogues, err
	}
	return loadAll(dir, star, tools, collect("topv2", readTOPv2), collect("hwu64", readHWU), collect("banking77", readBanking77),
		collect("injongo", readInjongo), collect("taskmaster4", readTaskmaster))
}

func loadAll(dir string, loaders ...loader) (services []schemas.Service, dialogues []data.Dialogue, err error) {
	for _, load := range loaders {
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
		state.Values[m.slot] = append(state.Values[m.slot], value)
		f.Actions = slices.DeleteFunc(f.Actions, func(a data.Action) bool { return a.Act == reading.Inform && a.Slot == m.slot })
		f.Actions = append(f.Actions, data.Action{Act: reading.Inform, Slot: m.slot, Values: state.Values[m.slot]})
	}
	return data.Turn{Speaker: data.User, Utterance: text, Frames: []data.Frame{f}}
}

// distinct reports whether the mentions neither overlap nor repeat a slot. The sources do
// not say whether a second value corrects the first, continues it or is an alternative.
func distinct(mentions []mention) bool {
	return !overlapping(mentions) && !anyPair(mentions, func(a, b mention) bool { return a.slot == b.slot })
}

func overlapping(mentions []mention) bool {
	return anyPair(mentions, func(a, b mention) bool { return a.start < b.end && b.start < a.end })
}

func anyPair(mentions []mention, match func(a, b mention) bool) bool {
	for i, a := range mentions {
		if slices.ContainsFunc(mentions[:i], func(b mention) bool { return match(a, b) }) {
			return true
		}
	}
	return false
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
