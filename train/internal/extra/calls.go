package extra

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// Case is a conversation that is labelled only with the calls that it led to.
type Case struct {
	ID string
	// Tools are the definitions on offer, each as JSON. Tool names the one that was called.
	Tools []json.RawMessage
	Tool  string
	Turns []Exchange
}

// Exchange is a user's turn and what the system said before it.
type Exchange struct {
	System, User string
	// Greets marks an opening turn that asks for nothing yet.
	Greets bool
	// Call holds the arguments of the call that followed the turn, or is nil.
	Call map[string]any
}

// HeldOut reports whether a tool is in the tenth that is kept out of training.
func HeldOut(tool string) bool {
	h := fnv.New32a()
	_, _ = h.Write([]byte(tool))
	return h.Sum32()%10 == 0
}

// Key spells a name so that its styles are equal: customer_name and CustomerName.
func Key(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, "_", ""))
}

// Values returns what a call gives each slot of an intent, as text.
func Values(s *schemas.Service, intent *schemas.Intent, call map[string]any) map[string][]string {
	values := map[string][]string{}
	for _, slot := range s.Slots {
		path := intent.Arguments[slot.Name].Path
		if path == nil {
			path = []string{slot.Name}
		}
		if found := valuesAt(call, path); intent.Takes(slot.Name) && found != nil {
			values[slot.Name] = found
		}
	}
	return values
}

func valuesAt(v any, path []string) (found []string) {
	switch v := v.(type) {
	case nil:
	case []any:
		if len(path) > 0 && path[0] == "[]" {
			path = path[1:]
		}
		for _, item := range v {
			found = append(found, valuesAt(item, path)...)
		}
	case map[string]any:
		for key, item := range v {
			if len(path) > 0 && Key(key) == Key(path[0]) {
				return valuesAt(item, path[1:])
			}
		}
	default:
		if text := strings.TrimSpace(fmt.Sprint(v)); text != "" {
			found = []string{text}
		}
	}
	return found
}

// Spelt returns where a text has a value as whole words, in any case, or nil.
func Spelt(text, value string) []int {
	for _, form := range layout.Spellings(value) {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(form), " ", `\s?`)
		words, err := regexp.Compile(`(?i)(?:^|[^\pL\pN])(` + pattern + `)(?:$|[^\pL\pN])`)
		if err != nil {
			return nil
		}
		if at := words.FindStringSubmatchIndex(text); at != nil {
			return at[2:4]
		}
	}
	return nil
}

// ToolName returns the name in a tool's definition.
func ToolName(definition json.RawMessage) string {
	var head struct {
		Name     string
		Function struct{ Name string }
	}
	_ = json.Unmarshal(definition, &head) // a tool without a name fails to import
	return head.Name + head.Function.Name
}

// toolbox imports each tool as a service of its own, worded as a view of a larger one is.
type toolbox struct {
	services []schemas.Service
	places   map[string]int // by name; -1 for a tool that may not be trained on
	heldOut  func(tool string) bool
}

// add returns a tool's service, which is good until the next call, or nil.
func (b *toolbox) add(definition json.RawMessage) *schemas.Service {
	name := ToolName(definition)
	if _, seen := b.places[name]; !seen {
		b.places[name] = -1
		imported, err := schemas.Parse("tool.json", slices.Concat([]byte("["), definition, []byte("]")))
		if err == nil && !b.heldOut(name) && len(imported[0].Intents) == 1 && usable(layout.Purpose(&imported[0])) {
			imported[0].Name, imported[0].Description = name, imported[0].Intents[0].Description
			b.places[name], b.services = len(b.services), append(b.services, imported[0])
		}
	}
	if b.places[name] < 0 {
		return nil
	}
	return &b.services[b.places[name]]
}

// fromCases labels each turn with the values of the next call that its words spell. A
// dialogue's further services are the tools that were on offer and not called.
func fromCases(cases []Case, heldOut func(tool string) bool) ([]schemas.Service, []data.Dialogue) {
	box := toolbox{places: map[string]int{}, heldOut: heldOut}
	var out []data.Dialogue
	for _, c := range cases {
		var rivals []string
		for _, definition := range c.Tools {
			if s := box.add(definition); s != nil && s.Name != c.Tool {
				rivals = append(rivals, s.Name)
			}
		}
		at, known := box.places[c.Tool]
		switch {
		case slices.ContainsFunc(c.Turns, func(x Exchange) bool { return !usable(x.User) }):
		case c.Tool == "" && rivals != nil:
			out = append(out, dialogue(c.ID, rivals[0], userTurn(rivals[0], "", c.Turns[0].User, nil, data.Action{Act: label.Unfit})))
		case known && at >= 0:
			d := dialogue(c.ID, c.Tool, c.label(&box.services[at])...)
			d.Services = append(d.Services, rivals...)
			out = append(out, d)
		}
	}
	return box.services, out
}

func (c Case) label(s *schemas.Service) (turns []data.Turn) {
	intent, held, starts := &s.Intents[0], map[string][]string{}, true
	for i, x := range c.Turns {
		next := slices.IndexFunc(c.Turns[i:], func(x Exchange) bool { return x.Call != nil })
		if next < 0 {
			break
		}
		if x.System != "" {
			turns = append(turns, data.Turn{Speaker: data.System, Utterance: x.System})
			if !starts {
				turns[len(turns)-1].Frames = []data.Frame{{Service: s.Name, Actions: []data.Action{{Act: label.Unknown}}}}
			}
		}
		if x.Greets {
			turns = append(turns, userTurn(s.Name, "", x.User, nil, data.Action{Act: reading.Greet}))
			continue
		}
		mentions, acts := supported(s, Values(s, intent, c.Turns[i+next].Call), held, c.Turns[i:i+next+1])
		turn := userTurn(s.Name, intent.Name, x.User, mentions, acts...)
		f := &turn.Frames[0]
		if !starts {
			f.Actions = slices.DeleteFunc(f.Actions, func(a data.Action) bool { return a.Act == reading.InformIntent })
		}
		f.State.Values, starts, turns = maps.Clone(held), false, append(turns, turn)
	}
	return turns
}

// supported finds a call's new values in the first of the turns that lead to it, and adds
// them to held. A value that none of the turns spells leaves its slot unknown.
func supported(s *schemas.Service, values, held map[string][]string, turns []Exchange) (mentions []mention, acts []data.Action) {
	for _, slot := range s.Slots {
		wanted := values[slot.Name]
		if wanted == nil || slices.Equal(wanted, held[slot.Name]) {
			continue
		}
		var found []mention
		for _, value := range wanted {
			if at := Spelt(turns[0].User, value); at != nil {
				found = append(found, mention{slot.Name, at[0], at[1]})
			}
		}
		choice := slices.IndexFunc(slot.Values, func(v string) bool { return strings.EqualFold(v, wanted[0]) })
		later := slices.ContainsFunc(turns[1:], func(x Exchange) bool { return Spelt(x.User, wanted[0]) != nil })
		switch {
		case slot.Categorical && choice >= 0 && len(wanted) == 1 && (found != nil || len(turns) == 1):
			acts, held[slot.Name] = append(acts, data.Action{Act: reading.Inform, Slot: slot.Name, Values: slot.Values[choice : choice+1]}), wanted
		case !slot.Categorical && len(found) == len(wanted) && (slot.List || len(found) == 1) && !overlapping(slices.Concat(mentions, found)):
			mentions, held[slot.Name] = append(mentions, found...), wanted
		case found != nil || !later:
			if acts = append(acts, data.Action{Act: label.Unknown, Slot: slot.Name}); len(turns) == 1 {
				held[slot.Name] = wanted
			}
		}
	}
	return mentions, acts
}
