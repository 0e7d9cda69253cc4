package generate

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/schemas"
)

// Corpus holds the services and sentences of a folder. It is safe for concurrent use.
type Corpus struct {
	services []*service
	byName   map[string]*service
	links    []Link
}

// Link says that a slot starts with the value of another service's slot.
type Link struct {
	FromService, FromSlot string
	ToService, ToSlot     string
}

type service struct {
	schema    schemas.Service
	business  string
	siblings  []*service // the other services of its file
	slots     []*slot
	intents   []*intent
	exchanges []*exchange
}

type intent struct {
	name                       string
	transactional              bool
	required, optional, offers []*slot
	say, offer                 []template
}

type slot struct {
	name, kind  string
	description string
	pool        string // the built-in pool, if values is empty
	list        bool
	fact        bool // no intent takes it
	values      []string
	choices     []choice
	nouns       []string

	ask, say, part, query, tell, indifferent, yes, no []template
}

type choice struct {
	value    string
	wordings []string
}

func (s *slot) boolean() bool     { return s.kind == "boolean" }
func (s *slot) categorical() bool { return len(s.choices) > 0 }

// family is the kind without its role: "date" for "date.start".
func (s *slot) family() string {
	family, _, _ := strings.Cut(s.kind, ".")
	return family
}

// sort is the family, except that a date in the past suits no wording for dates to come.
func (s *slot) sort() string {
	if s.pool == "date.past" || s.pool == "date.birth" {
		return s.pool
	}
	return s.family()
}

func (s *service) slot(name string) *slot {
	for _, sl := range s.slots {
		if sl.name == name {
			return sl
		}
	}
	return nil
}

func (s *service) intent(name string) *intent {
	for _, in := range s.intents {
		if in.name == name {
			return in
		}
	}
	return nil
}

func (in *intent) slots() []*slot { return slices.Concat(in.required, in.optional) }

func (in *intent) takes(s *slot) bool {
	return slices.Contains(in.required, s) || slices.Contains(in.optional, s)
}

// Load reads every YAML file in dir, and fails on any problem.
func Load(dir string) (*Corpus, error) {
	c, problems := LoadLenient(dir)
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	return c, nil
}

// LoadLenient reads what it can of dir. It leaves out faulty sentences and
// links, and files with any other fault, and returns a problem for each.
// The Corpus is nil if no service could be read.
func LoadLenient(dir string) (*Corpus, []error) {
	if _, err := banks(); err != nil {
		return nil, []error{err}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, []error{fmt.Errorf("reading the corpus: %w", err)}
	}
	c := &Corpus{byName: map[string]*service{}}
	var problems []error
	for _, entry := range entries {
		if ext := strings.ToLower(filepath.Ext(entry.Name())); ext != ".yaml" && ext != ".yml" {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		text, err := textfile.ReadFile(path, maxFileBytes)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		for _, err := range c.addFile(text) {
			problems = append(problems, fmt.Errorf("%s: %w", path, err))
		}
	}
	if len(c.services) == 0 {
		return nil, append(problems, fmt.Errorf("%s: no usable service in any .yaml file", dir))
	}
	return c, problems
}

// Services returns the schemas, whose names are unique. They declare neither
// types nor links; see Kind and Links.
func (c *Corpus) Services() []schemas.Service {
	out := make([]schemas.Service, len(c.services))
	for i, s := range c.services {
		out[i] = s.schema
	}
	return out
}

// Kind returns a slot's kind, such as "date.start", or "" if there is no such slot.
func (c *Corpus) Kind(service, slot string) string {
	if s := c.byName[service]; s != nil {
		if sl := s.slot(slot); sl != nil {
			return sl.kind
		}
	}
	return ""
}

// Business returns the kind of business that a service belongs to, or "".
// Links are listed only among the services of one business.
func (c *Corpus) Business(service string) string {
	if s := c.byName[service]; s != nil {
		return s.business
	}
	return ""
}

// Links returns every carry-over that the corpus declares.
func (c *Corpus) Links() []Link { return slices.Clone(c.links) }

// Exchanges returns the number of freely written exchanges.
func (c *Corpus) Exchanges() int {
	n := 0
	for _, s := range c.services {
		n += len(s.exchanges)
	}
	return n
}
