package generate

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	identifier "github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

const (
	maxFileBytes = 1 << 20
	maxRange     = 200
)

type businessFile struct {
	Business string
	Services []serviceEntry
	Links    []string
}

type serviceEntry struct {
	Name, Description string
	Intents           []intentEntry
	Slots             []slotEntry
	Exchanges         [][]string
}

type intentEntry struct {
	Name, Description                      string
	Transactional                          bool
	Required, Optional, Offers, Say, Offer []string
}

type slotEntry struct {
	Name, Description, Kind string
	List                    bool
	Choices                 yaml.MapSlice
	Range                   []int

	Values, Yes, No, Noun, Ask, Say, Part, Query, Tell, Any []string
}

var (
	kindsWithoutPool = []string{"venue", "item", "category", "measure", "text", "boolean"}
	pastWords        = regexp.MustCompile(`(?i)\b(was|were|bought|happened|purchased?|noticed|occurred|incident|last (seen|used|serviced)|began)\b`)
	linkForm         = regexp.MustCompile(`^\s*(.+?)\.([^.]+?)\s*->\s*(.+?)\.([^.]+?)\s*$`)
)

// addFile adds a file's services and returns its problems.
func (c *Corpus) addFile(text []byte) []error {
	var file businessFile
	if err := yaml.UnmarshalWithOptions(text, &file, yaml.Strict()); err != nil {
		return []error{errors.New(yaml.FormatError(err, false, false))}
	}
	if len(file.Services) == 0 {
		return []error{errors.New("no services")}
	}
	var problems []error
	var services []*service
	for _, entry := range file.Services {
		b := builder{svc: &service{business: file.Business}}
		err := b.build(entry)
		if c.byName[entry.Name] != nil || slices.ContainsFunc(services, func(s *service) bool { return s.schema.Name == entry.Name }) {
			err = errors.New("another service has this name")
		}
		for _, p := range b.problems {
			problems = append(problems, fmt.Errorf("service %q: %w", entry.Name, p))
		}
		if err != nil {
			return append(problems, fmt.Errorf("service %q: %w (the file is left out)", entry.Name, err))
		}
		services = append(services, b.svc)
	}
	for i, s := range services {
		s.siblings = slices.Concat(services[:i], services[i+1:])
		c.byName[s.schema.Name] = s
	}
	c.services = append(c.services, services...)
	for _, text := range file.Links {
		switch m := linkForm.FindStringSubmatch(text); {
		case m == nil:
			problems = append(problems, fmt.Errorf("link %q: want Service.slot -> Service.slot", text))
		case c.Kind(m[1], m[2]) == "" || c.Kind(m[3], m[4]) == "":
			problems = append(problems, fmt.Errorf("link %q: no such service or slot", text))
		default:
			c.links = append(c.links, Link{m[1], m[2], m[3], m[4]})
		}
	}
	return problems
}

// builder makes one service, and collects the faults that cost only a sentence.
type builder struct {
	svc      *service
	problems []error
}

func (b *builder) build(e serviceEntry) error {
	if e.Name == "" || len(e.Intents) == 0 {
		return errors.New("needs a name and an intent")
	}
	b.svc.schema = schemas.Service{Name: e.Name, Description: e.Description}
	for _, entry := range e.Slots {
		if err := b.addSlot(entry); err != nil {
			return fmt.Errorf("slot %q: %w", entry.Name, err)
		}
	}
	for _, entry := range e.Intents {
		if err := b.addIntent(entry); err != nil {
			return fmt.Errorf("intent %q: %w", entry.Name, err)
		}
	}
	for i, entry := range e.Slots {
		b.addSentences(b.svc.slots[i], entry)
	}
	for i, in := range b.svc.intents {
		schema := &b.svc.schema.Intents[i]
		for _, s := range b.svc.slots {
			if s.fact || in.takes(s) || slices.Contains(in.offers, s) {
				schema.Results = append(schema.Results, s.name)
			}
		}
	}
	for i, entry := range e.Exchanges {
		x, err := parseExchange(b.svc, entry)
		if err != nil {
			b.problems = append(b.problems, fmt.Errorf("exchange %d: %w", i+1, err))
			continue
		}
		b.svc.exchanges = append(b.svc.exchanges, x)
	}
	return nil
}

func (b *builder) addSlot(e slotEntry) error {
	if e.Name == "" || b.svc.slot(e.Name) != nil {
		return errors.New("needs a name of its own")
	}
	if !IsKind(e.Kind) {
		return fmt.Errorf("unknown kind %q", e.Kind)
	}
	s := &slot{name: e.Name, kind: e.Kind, description: e.Description, pool: e.Kind, list: e.List, fact: true, values: e.Values, nouns: e.Noun}
	if e.Kind == "date" && pastWords.MatchString(e.Description) {
		s.pool = "date.past"
	}
	if len(s.nouns) == 0 {
		s.nouns = []string{s.label()}
	}
	var err error
	if s.choices, err = choicesOf(e); err != nil {
		return err
	}
	if !s.categorical() && len(s.values) == 0 && !pooled(e.Kind) {
		return fmt.Errorf("kind %q needs values or choices", e.Kind)
	}
	if slices.ContainsFunc(s.values, blank) {
		return errors.New("a value is empty")
	}
	schema := schemas.Slot{Name: e.Name, Description: e.Description, Categorical: s.categorical(), Values: []string{}, List: e.List}
	for _, c := range s.choices {
		schema.Values = append(schema.Values, c.value)
	}
	b.svc.slots = append(b.svc.slots, s)
	b.svc.schema.Slots = append(b.svc.schema.Slots, schema)
	return nil
}

// IsKind reports whether the corpus has a kind of slot by this name.
func IsKind(kind string) bool { return pooled(kind) || slices.Contains(kindsWithoutPool, kind) }

func blank(s string) bool { return strings.TrimSpace(s) == "" }

// label is the slot's name as words, the way a form would show it.
func (s *slot) label() string { return identifier.Phrase(s.name) }

func choicesOf(e slotEntry) ([]choice, error) {
	if e.Kind == "boolean" {
		return []choice{{"True", []string{"yes"}}, {"False", []string{"no"}}}, nil
	}
	var out []choice
	if e.Range != nil {
		if len(e.Range) != 2 || e.Range[0] < 0 || e.Range[0] > e.Range[1] || e.Range[1]-e.Range[0] > maxRange {
			return nil, fmt.Errorf("range must be [low, high], from 0 up and at most %d apart", maxRange)
		}
		for i := range e.Range[1] - e.Range[0] + 1 {
			n := e.Range[0] + i
			out = append(out, choice{strconv.Itoa(n), []string{strconv.Itoa(n), numberWord(n)}})
		}
		return out, nil
	}
	for _, item := range e.Choices {
		c := choice{value: fmt.Sprint(item.Key)}
		wordings, _ := item.Value.([]any)
		for _, w := range wordings {
			c.wordings = append(c.wordings, fmt.Sprint(w))
		}
		if len(c.wordings) == 0 || slices.ContainsFunc(c.wordings, blank) {
			return nil, fmt.Errorf("choice %q needs a list of wordings", c.value)
		}
		out = append(out, c)
	}
	return out, nil
}

func (b *builder) addIntent(e intentEntry) error {
	if e.Name == "" || b.svc.intent(e.Name) != nil {
		return errors.New("needs a name of its own")
	}
	var unknown error
	find := func(names []string) (out []*slot) {
		for _, name := range names {
			if s := b.svc.slot(name); s != nil {
				out = append(out, s)
			} else {
				unknown = fmt.Errorf("no slot %q", name)
			}
		}
		return out
	}
	in := &intent{name: e.Name, transactional: e.Transactional, required: find(e.Required), optional: find(e.Optional), offers: find(e.Offers)}
	if unknown != nil {
		return unknown
	}
	in.say, in.offer = b.parse(e.Say), b.parse(e.Offer)
	if len(in.say) == 0 {
		return errors.New("needs a sentence under say")
	}
	schema := schemas.Intent{Name: e.Name, Description: e.Description, Transactional: e.Transactional,
		Required: append([]string{}, e.Required...), Optional: map[string]string{}}
	for _, name := range e.Optional {
		schema.Optional[name] = schemas.DontCare
	}
	for _, s := range in.slots() {
		s.fact = false
	}
	b.svc.intents = append(b.svc.intents, in)
	b.svc.schema.Intents = append(b.svc.schema.Intents, schema)
	return nil
}

// addSentences parses a slot's sentences, and adds the label that their key
// implies to those that have no mark for the slot.
func (b *builder) addSentences(s *slot, e slotEntry) {
	imply := func(texts []string, implied token) []template {
		out := b.parse(texts)
		for i, t := range out {
			if !t.has(s, implied.mark) {
				out[i] = append(t, implied)
			}
		}
		return out
	}
	s.ask = imply(e.Ask, token{mark: markAsk, slot: s})
	s.query = imply(e.Query, token{mark: markAsk, slot: s})
	s.indifferent = imply(e.Any, token{mark: markAny, slot: s})
	s.say, s.part, s.tell = b.parse(e.Say), b.parse(e.Part), b.parse(e.Tell)
	if s.boolean() {
		s.yes = imply(e.Yes, token{mark: markWords, slot: s, value: "True"})
		s.no = imply(e.No, token{mark: markWords, slot: s, value: "False"})
	}
}

func (b *builder) parse(texts []string) []template {
	var out []template
	for _, text := range texts {
		t, err := parseTemplate(b.svc, text)
		if err == nil && len(t) == 0 {
			err = errors.New("a sentence is empty")
		}
		if err != nil {
			b.problems = append(b.problems, err)
			continue
		}
		out = append(out, t)
	}
	return out
}
