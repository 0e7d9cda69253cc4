package transcript

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/generate"
)

var (
	serviceForm = regexp.MustCompile(`^([^\s.:]+):\s*(.*)$`)
	intentForm  = regexp.MustCompile(`^([^\s.:!]+)(!?):([^|]*)\|([^|]*)\|?([^|]*)$`)
	slotForm    = regexp.MustCompile(`^([^\s:|=]+)\s+([a-z.]+(?:\[\])?):([^=]*)(?:=(.*))?$`)
	linkForm    = regexp.MustCompile(`^([^\s.]+)\.(\S+)\s+(=|->)\s+([^\s.]+)\.(\S+)$`)
	rangeForm   = regexp.MustCompile(`^\s*(\d{1,2})\.\.(\d{1,2})\s*$`)
)

func (b *Business) service(name string) *schemas.Service {
	if i := slices.IndexFunc(b.Services, func(s schemas.Service) bool { return s.Name == name }); i >= 0 {
		return &b.Services[i]
	}
	return nil
}

// define reads a line of the business's schemas.
func (b *Business) define(word, rest string) error {
	switch {
	case word == "service":
		m := serviceForm.FindStringSubmatch(rest)
		if m == nil || b.service(m[1]) != nil {
			return errors.New(`want "service NAME: description", with a name of its own`)
		}
		b.Services = append(b.Services, schemas.Service{Name: m[1], Description: m[2]})
		return nil
	case len(b.Services) == 0:
		return errors.New("a business starts with a service")
	case word == "intent":
		return addIntent(&b.Services[len(b.Services)-1], rest)
	case word == "slot":
		return b.addSlot(&b.Services[len(b.Services)-1], rest)
	case word == "link":
		return b.addLink(rest)
	}
	return fmt.Errorf("want service, intent, slot, link or dialogue, not %q", word)
}

func addIntent(s *schemas.Service, text string) error {
	m := intentForm.FindStringSubmatch(text)
	if m == nil || s.Intent(m[1]) != nil {
		return errors.New(`want "intent NAME: description | required | optional", with a name of its own`)
	}
	intent := schemas.Intent{
		Name: m[1], Transactional: m[2] != "", Description: strings.TrimSpace(m[3]),
		Required: strings.Fields(m[4]), Optional: map[string]string{},
	}
	for name := range strings.FieldsSeq(m[5]) {
		intent.Optional[name] = schemas.DontCare
	}
	s.Intents = append(s.Intents, intent)
	return nil
}

func (b *Business) addSlot(s *schemas.Service, text string) error {
	m := slotForm.FindStringSubmatch(text)
	if m == nil || s.Slot(m[1]) != nil {
		return errors.New(`want "slot NAME KIND: description", with a name of its own`)
	}
	list := strings.HasSuffix(m[2], "[]")
	if m[2] = strings.TrimSuffix(m[2], "[]"); !generate.IsKind(m[2]) {
		return fmt.Errorf("unknown kind %q", m[2])
	}
	values := choices(m[4])
	if m[2] == string(schemas.TypeBoolean) {
		values = []string{"True", "False"}
	}
	s.Slots = append(s.Slots, schemas.Slot{Name: m[1], Description: strings.TrimSpace(m[3]), Categorical: len(values) > 0, Values: values, List: list})
	b.Kinds[[2]string{s.Name, m[1]}] = m[2]
	return nil
}

func choices(text string) (values []string) {
	if m := rangeForm.FindStringSubmatch(text); m != nil {
		low, _ := strconv.Atoi(m[1])
		high, _ := strconv.Atoi(m[2])
		for n := low; n <= high; n++ {
			values = append(values, strconv.Itoa(n))
		}
		return values
	}
	for value := range strings.SplitSeq(text, ",") {
		if value = strings.TrimSpace(value); value != "" {
			values = append(values, value)
		}
	}
	return values
}

func (b *Business) addLink(text string) error {
	m := linkForm.FindStringSubmatch(text)
	if m == nil || m[1] == m[4] || b.Kinds[[2]string{m[1], m[2]}] == "" || b.Kinds[[2]string{m[4], m[5]}] == "" {
		return errors.New(`want "link A.x = B.y" or "link A.x -> B.y", between slots of two services above`)
	}
	b.Links = append(b.Links, generate.Link{FromService: m[1], FromSlot: m[2], ToService: m[4], ToSlot: m[5]})
	if m[3] == "=" {
		b.Links = append(b.Links, generate.Link{FromService: m[4], FromSlot: m[5], ToService: m[1], ToSlot: m[2]})
	}
	return nil
}

func (b *Business) checkIntents() error {
	for _, s := range b.Services {
		if len(s.Intents) == 0 {
			return fmt.Errorf("service %s above has no intent", s.Name)
		}
		for _, intent := range s.Intents {
			for _, name := range slices.Concat(intent.Required, slices.Sorted(maps.Keys(intent.Optional))) {
				if s.Slot(name) == nil {
					return fmt.Errorf("intent %s above takes %q, which is no slot of %s", intent.Name, name, s.Name)
				}
			}
		}
	}
	return nil
}
