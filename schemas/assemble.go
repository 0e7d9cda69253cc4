package schemas

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
)

// assemble adds the tools to the file as one service. The faults of those that
// were left out are errors only if there is nothing else.
func (im *importer) assemble(name, description string, line int) {
	for _, p := range im.faults {
		if len(im.tools) > 0 {
			im.warn(p.Line, "%s", p.Message)
		} else {
			im.fail(p.Line, "%s", p.Message[:strings.LastIndex(p.Message, "; so \"")])
		}
	}
	if len(im.tools) == 0 {
		return
	}
	s := Service{Name: name, Description: clip(cmp.Or(description, summary(im.tools))), Slots: []Slot{}}
	a := assembly{file: im.file, service: &s}
	a.add(im.tools)
	a.lines[place{}] = cmp.Or(line, im.tools[0].line)
	im.services = append(im.services, s)
	im.origins = append(im.origins, origin{im.name, a.lines})
}

// assembly turns parameters into a service's slots. Tools share a slot where
// their parameters agree, so that a value given for one is there for the next.
type assembly struct {
	*file
	service *Service
	lines   map[place]int
	scopes  []string // of each slot
	taken   map[string]bool
	// namesakes holds the slots that were made for parameters of each name.
	namesakes map[string][]int
}

func (a *assembly) add(tools []*tool) {
	s := a.service
	a.lines, a.taken, a.namesakes = map[place]int{}, map[string]bool{}, map[string][]int{}
	for i, t := range tools {
		a.lines[place{part: partIntent, index: i}] = t.line
		in := t.intent
		in.Required, in.Optional = []string{}, map[string]string{}
		names := make([]string, len(t.params))
		for j, p := range t.params {
			if p.slot.Name = a.parameter(&in, p); len(s.Slots) > maxSlots {
				a.fail(p.line, "more than %d parameters in all: keep only the operations that users ask for", maxSlots)
				return
			}
			names[j] = p.slot.Name
			in.take(p)
		}
		in.Conditions = t.conditions(names)
		in.Strict = !in.Transactional && len(in.Required)+len(in.Conditions) > 0
		s.Intents = append(s.Intents, in)
	}
	// Results come last, so that they never take a parameter's name.
	inputs := len(s.Slots)
	for i, t := range tools {
		for _, p := range t.results {
			a.result(&s.Intents[i], p, inputs)
		}
	}
}

// parameter finds or makes the slot for a parameter, and returns its name.
func (a *assembly) parameter(in *Intent, p param) string {
	key := p.slot.Name
	for _, i := range a.namesakes[key] {
		slot := &a.service.Slots[i]
		if in.Takes(slot.Name) || !sameValues(*slot, p.slot) || !sameMeaning(*slot, p.slot, a.scopes[i] == p.scope) {
			continue
		}
		slot.Description, slot.Sensitive = cmp.Or(slot.Description, p.slot.Description), slot.Sensitive || p.slot.Sensitive
		slot.NotSensitive = !slot.Sensitive && slot.soundsSecret()
		if p.slot.Description != "" && words.Phrase(p.slot.Description) != words.Phrase(slot.Description) {
			if in.Descriptions == nil {
				in.Descriptions = map[string]string{}
			}
			in.Descriptions[slot.Name] = p.slot.Description
		}
		return slot.Name
	}
	owner := in.Name
	if p.option != "" && in.Takes(key) {
		owner = strings.Join(words.Split(p.option), "_")
	}
	name := a.newSlot(p, owner)
	if name != key {
		a.warn(p.line, "%.60q: parameter %.60q differs from an earlier one of that name, so its slot is %q", in.Name, key, name)
	}
	return name
}

// newSlot names the slot after its owner too if the plain name is taken.
func (a *assembly) newSlot(p param, owner string) string {
	key, s := p.slot.Name, a.service
	for n := 1; a.taken[p.slot.Name]; n++ {
		if p.slot.Name = owner + "_" + key; n > 1 {
			p.slot.Name += fmt.Sprint("_", n)
		}
	}
	a.lines[place{part: partSlot, index: len(s.Slots)}] = p.line
	a.taken[p.slot.Name], a.namesakes[key] = true, append(a.namesakes[key], len(s.Slots))
	s.Slots, a.scopes = append(s.Slots, p.slot), append(a.scopes, p.scope)
	return p.slot.Name
}

// result shares a parameter's slot where it can, so that what one call returns is there
// for the next. The first inputs of the service's slots are those of parameters.
func (a *assembly) result(in *Intent, p param, inputs int) {
	key := p.slot.Name
	for _, i := range a.namesakes[key] {
		slot := &a.service.Slots[i]
		fits := slot.List == p.slot.List && !slot.Categorical && sameMeaning(*slot, p.slot, false)
		if (slot.Name == key || slot.Name == in.Name+"_"+key) && (in.Takes(slot.Name) && !slot.Categorical || fits || i >= inputs && sameValues(*slot, p.slot)) {
			slot.Sensitive = slot.Sensitive || p.slot.Sensitive && !slot.NotSensitive
			in.Results = union(in.Results, []string{slot.Name})
			return
		}
	}
	if len(a.service.Slots) < maxSlots && !a.taken[in.Name+"_"+key] && len(in.Name)+len(key) < maxNameBytes {
		in.Results = append(in.Results, a.newSlot(p, in.Name))
	}
}

// conditions returns the tool's conditions that have an effect, with slots' names for ids.
func (t *tool) conditions(names []string) (all []Condition) {
	byID := make(map[string]string, len(names))
	for i, name := range names {
		byID[fmt.Sprint(i)] = name
	}
	rename := func(ids []string) (slots []string) {
		for _, id := range ids {
			slots = append(slots, byID[id])
		}
		return slots
	}
	seen := map[string]bool{}
	for _, c := range t.intent.Conditions {
		c.If, c.Unless, c.Requires, c.Excludes = byID[c.If], rename(c.Unless), rename(c.Requires), rename(c.Excludes)
		if key := fmt.Sprintf("%q", c); !seen[key] && len(c.Requires)+len(c.Excludes)+len(c.Fallbacks) > 0 {
			seen[key], all = true, append(all, c)
		}
	}
	return all
}

// take makes the parameter's slot one of the intent's.
func (i *Intent) take(p param) {
	name := p.slot.Name
	if p.required {
		i.Required = append(i.Required, name)
	} else {
		i.Optional[name] = cmp.Or(p.fallback, DontCare)
	}
	a := p.argument
	if slices.Equal(a.Path, []string{name}) {
		a.Path = nil
	}
	if a.Type == jsonType(p.slot.Type) {
		a.Type = ""
	}
	if a.Path != nil || a.Type != "" {
		i.place(name, a)
	}
}

func (i *Intent) place(slot string, a Argument) {
	if i.Arguments == nil {
		i.Arguments = map[string]Argument{}
	}
	i.Arguments[slot] = a
}

var (
	// genericNames say nothing of what they belong to: an order's id is no customer's id.
	genericNames = strings.Fields("id ids uuid name key code number type value text title")
	// measures are words by which a description says how a value is written or counted.
	measures = strings.Fields(`email phone url percent cents dollars euros pounds yen usd eur gbp kg kilograms grams lb lbs ounces
		km kilometres kilometers miles metres meters cm feet inches litres liters gallons celsius fahrenheit
		milliseconds seconds minutes hours days nights weeks months years`)
	fillers = strings.Fields("a an the of to for in on at by with from or and is that which")
)

// sameMeaning reports whether the descriptions of two namesakes could be of one thing.
func sameMeaning(a, b Slot, sameScope bool) bool {
	switch same := strings.EqualFold(a.Description, b.Description); {
	case slices.Contains(genericNames, strings.ToLower(b.Name)):
		return sameScope && same
	case same || a.Description == "" || b.Description == "":
		return true
	}
	x, y, named := words.Split(a.Description), words.Split(b.Description), words.Split(b.Name)
	if !slices.Equal(without(measures, slices.Concat(x, named)), without(measures, slices.Concat(y, named))) {
		return false
	}
	x = without(x, fillers)
	return len(named) > 1 || len(without(x, y)) < len(x)
}

// sameValues reports whether two slots admit the same values.
func sameValues(a, b Slot) bool {
	return a.Type == b.Type && a.List == b.List && a.Pattern == b.Pattern && a.Categorical == b.Categorical && a.Limits == b.Limits &&
		a.Unit == b.Unit && a.Currency == b.Currency && a.Region == b.Region &&
		reflect.DeepEqual(a.Min, b.Min) && reflect.DeepEqual(a.Max, b.Max) &&
		(!a.Categorical || slices.Equal(slices.Sorted(slices.Values(a.Values)), slices.Sorted(slices.Values(b.Values))))
}

// summary describes a service by the first sentences of its first tools.
func summary(tools []*tool) string {
	var parts []string
	length := 0
	for _, t := range tools {
		sentence, _, _ := strings.Cut(strings.Join(strings.Fields(t.intent.Description), " "), ". ")
		sentence = cmp.Or(strings.TrimSuffix(sentence, "."), words.Phrase(t.intent.Name))
		if length += len(sentence); length > 200 && parts != nil {
			break
		}
		parts = append(parts, sentence)
	}
	return strings.TrimSpace(strings.Join(parts, "; "))
}
