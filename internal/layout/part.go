package layout

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

// Part is as much of a service as one pass of the encoder reads. Element i has
// marker i; element 0 is the service.
type Part struct {
	Service *schemas.Service
	// Words are the elements' names and descriptions.
	Words   Tokens
	Intents []IntentMarker
	Slots   []SlotMarker
	Markers int
	// Tool is the intent of a part of one of Views, and otherwise empty.
	Tool string

	vocabulary *wordpiece.Vocabulary
	speller    *wordpiece.Speller
}

// IntentMarker places an intent in a Part.
type IntentMarker struct {
	*schemas.Intent
	At int
}

// SlotMarker places a slot in a Part. The markers of its values, if it has
// any, follow its own.
type SlotMarker struct {
	*schemas.Slot
	At int
	// Choices are the values that have markers.
	Choices []string

	input bool
	forms [][][]int32 // for each choice, the token sequences that spell it
}

// Compile lays out a service. Most fit in one Part.
func Compile(v *wordpiece.Vocabulary, s *schemas.Service) []*Part {
	return compile(v, s, "", describe(strings.TrimRight(s.Name, "_0123456789"), s.Description))
}

// CompileView lays out one of a service's Views.
func CompileView(v *wordpiece.Vocabulary, view *schemas.Service) []*Part {
	return compile(v, view, view.Intents[0].Name, Purpose(view))
}

func compile(v *wordpiece.Vocabulary, s *schemas.Service, tool, about string) []*Part {
	var parts []*Part
	intents, slots := s.Intents, s.Slots
	for len(parts) == 0 || len(intents) > 0 || len(slots) > 0 {
		p := &Part{Service: s, Tool: tool, vocabulary: v, speller: wordpiece.NewSpeller(v)}
		p.element(0, about)
		for ; len(intents) > 0 && len(p.Intents) < maxIntentsInPart; intents = intents[1:] {
			p.Intents = append(p.Intents, IntentMarker{&intents[0], p.Markers})
			p.element(p.Markers, describe(intents[0].Name, intents[0].Description))
		}
		for ; len(slots) > 0 && len(p.Slots) < maxSlotsInPart; slots = slots[1:] {
			if p.Markers+1+len(choices(&slots[0])) > maxMarkersInPart {
				break
			}
			p.addSlot(&slots[0])
		}
		p.Words.addSink(v)
		parts = append(parts, p)
	}
	return parts
}

func (p *Part) addSlot(slot *schemas.Slot) {
	m := SlotMarker{Slot: slot, At: p.Markers, Choices: choices(slot)}
	m.input = slices.ContainsFunc(p.Service.Intents, func(i schemas.Intent) bool { return i.Takes(slot.Name) })
	// Import puts the tool's name before a parameter that another tool defines differently.
	name := slot.Name
	if p.Tool != "" {
		name = strings.TrimPrefix(name, p.Tool+"_")
	}
	text := describe(name, slot.Description)
	if len(m.Choices) == 0 && len(slot.Values) > 0 {
		text += ", e.g. " + strings.Join(slot.Values[:min(2, len(slot.Values))], ", ")
	}
	p.element(m.At, text)
	for _, value := range m.Choices {
		names := valueNames(slot, value)
		p.element(m.At, strings.Join(names, ", "))
		var forms [][]int32
		for _, name := range append(names, Spellings(value)...) {
			forms = append(forms, wordpiece.IDs(p.vocabulary.Split(name)))
		}
		m.forms = append(m.forms, forms)
	}
	p.Slots = append(p.Slots, m)
}

func (p *Part) element(parent int, text string) {
	// No token is longer than this bound allows for, so a huge description costs nothing.
	text = text[:min(len(text), 32*maxElementTokens)]
	p.speller.Learn(text)
	words := wordpiece.IDs(p.vocabulary.Split(text))
	words = append(words[:min(len(words), maxElementTokens-1)], p.vocabulary.SEP)
	for i, id := range words {
		p.Words.add(id, int32(markerPosition+1+i), kindSchema, int32(p.Markers), int32(parent), 0)
	}
	p.Markers++
}

// choices returns the values of a slot that get markers.
func choices(slot *schemas.Slot) []string {
	switch {
	case slot.Categorical && len(slot.Values) <= maxValueMarkers:
		return slot.Values
	case slot.Type == schemas.TypeBoolean:
		return []string{"True", "False"}
	}
	return nil
}

// isFlag reports whether a slot's values are a yes and a no.
func isFlag(values []string) bool {
	return slices.ContainsFunc(values, func(v string) bool { return fold(v) == "true" || fold(v) == "yes" })
}

func valueNames(slot *schemas.Slot, value string) []string {
	names := append([]string{words.Spaced(value)}, slot.Synonyms[value]...)
	if label := slot.Labels[value]; label != "" {
		names = append(names, label)
	}
	has := func(size string) bool {
		return slices.ContainsFunc(slot.Values, func(v string) bool { return strings.EqualFold(v, size) })
	}
	if name := clothingSizes[strings.ToLower(value)]; name != "" && has("m") && has("l") && (has("s") || has("xl")) {
		names = append(names, name)
	}
	return names
}

var clothingSizes = map[string]string{"xs": "extra small", "s": "small", "m": "medium", "l": "large", "xl": "extra large"}

func describe(name, description string) string {
	if description == "" {
		return words.Spaced(name)
	}
	return words.Spaced(name) + ": " + description
}

var numberWords = map[string]string{
	"0": "zero", "1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
	"8": "eight", "9": "nine", "10": "ten", "11": "eleven", "12": "twelve", "13": "thirteen", "14": "fourteen",
	"15": "fifteen", "16": "sixteen", "17": "seventeen", "18": "eighteen", "19": "nineteen", "20": "twenty",
}

// Spellings returns a categorical value and, for a small number, its word.
func Spellings(value string) []string {
	if word, ok := numberWords[value]; ok {
		return []string{value, word}
	}
	return []string{value}
}

// FirstPass returns the part's words behind one idle marker. The graph serves
// both passes, and its heads cannot run without a marker.
func (p *Part) FirstPass() Tokens {
	var t Tokens
	t.add(p.vocabulary.CLS, markerPosition, kindService, idleOwner, 0, 0)
	for i, id := range p.Words.IDs {
		t.add(id, p.Words.Positions[i], kindSchema, p.Words.Owners[i], p.Words.Parents[i], 0)
	}
	return t
}
