package understand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// maxListed is how many values of a slot are looked for in a turn.
const maxListed = 20

var (
	// itemHead is the name at the start of a list's item: what is in bold, or comes before any details.
	itemHead = regexp.MustCompile(`^\s*(?:\*\*([^*]+?):?\*\*|([^|(]+?)(?:\s[-–—]\s|[:,]\s|\s*[(|]|[.?!]?\s*$))`)
	// inProse parts the alternatives in a sentence.
	inProse    = regexp.MustCompile(`,? (?:or|and) |[,;:] |[.?!]\s+`)
	properName = regexp.MustCompile(`#?\b(?:[A-Z]+-)?\w*\d[\w-]{3,}$|(?:\b\p{Lu}[\pL\pN'’&-]+ ?)+$`)
	bareFigure = regexp.MustCompile(`^\W*\d+\W*$`)
)

// pick settles which of the alternatives just named the user chose, where the words decide it.
// It reports whether the turn does nothing else.
func (v valued) pick() (bare bool) {
	if m := v.move(); m != nil && len(m.Options) > 1 && (m.Kind == state.MoveRequest || m.Kind == state.MoveClarify) {
		return m.Slot != "" && v.pickOption(m)
	}
	if focus := v.prompt.Focus(v.st); focus != "" && focus != v.sv.Name() && !v.chooses() {
		return false
	}
	said := v.prompt.Text()
	if items := values.Items(said); items != nil {
		return v.pickItem(said, items, true)
	}
	if lists := offeredLists(v.systemActs()); lists != nil {
		v.pickOffer(said, lists)
	}
	if v.prompt.Known() || v.wanted() == nil {
		return false
	}
	var items []values.Span
	start := 0
	for _, cut := range append(inProse.FindAllStringIndex(said, 4*maxListed), []int{len(said), len(said)}) {
		if item := (values.Span{Start: start, End: cut[0]}); v.valueIn(v.wanted(), said, item, false) != "" {
			items = append(items, item)
		}
		start = cut[1]
	}
	return len(items) > 1 && v.pickItem(said, items, false)
}

// chooses reports whether the model sees that a choice is made.
func (v valued) chooses() bool {
	return v.Ordinal != 0 || v.UserActs[reading.Select] >= rules.ActThreshold ||
		slices.ContainsFunc(v.Slots, func(s reading.Slot) bool { return s.Op == reading.Accept })
}

// wanted returns the slot that the system asked for, or that the tracker told the host to ask for.
func (v valued) wanted() *schemas.Slot {
	if slot := v.asked(); slot != nil || v.st.Move.Service != v.sv.Name() || v.st.Move.Kind != state.MoveRequest {
		return slot
	}
	return v.sv.Schema.Slot(v.st.Move.Slot)
}

// pickOption reads a choice among the options of the tracker's own question.
func (v valued) pickOption(m *state.Plan) bool {
	slot := v.sv.Schema.Slot(m.Slot)
	if slot == nil {
		return false
	}
	read, options := v.slot(m.Slot), slices.Clone(m.Options)
	for i, option := range options {
		options[i] = strings.TrimSpace(option + " " + slot.Labels[option])
	}
	i, bare := values.Choose(v.text, options, false)
	kind, _ := values.Infer(slot)
	if kind != schemas.TypeText && kind != schemas.TypePattern {
		// "2" or "8 pm" is a value, and may be none of the options.
		if _, value := values.NewTurn(slot, v.text, nil, v.context(slot)).Answer(); value || bareFigure.MatchString(v.text) || !bare {
			return false
		}
	}
	said := slices.ContainsFunc(read.Values, func(m reading.Mention) bool { return english.Has(v.text, english.Label(m.Value)) })
	if i < 0 || slot.List || read.Op == reading.Exclude || !bare && (said || m.Kind == state.MoveClarify && !v.chooses() || !values.Points(v.text)) ||
		said && len(read.Values) == 1 && read.Values[0].Value == m.Options[i] {
		return false
	}
	if v.Ordinal = i + 1; bare {
		v.Slots = nil
	}
	v.put(reading.Slot{Name: m.Slot, Op: reading.Keep, P: 1})
	return bare
}

// pickOffer reads a choice among offers whose values the model or the host's acts have given.
func (v valued) pickOffer(said string, lists [][]string) {
	if stated := price.FindAllString(said, -1); len(stated) == len(lists[0]) {
		lists = append(lists, stated) // a price need not be a slot
	}
	items := make([]string, len(lists[0]))
	for _, list := range lists {
		for i, value := range list {
			items[i] += value + " "
		}
	}
	i, _ := values.Choose(v.text, items, false)
	if n := byComparison(v.text, lists, v.in.Time); n > 0 {
		i = n - 1
	}
	if i >= 0 && v.chooses() {
		v.Ordinal = i + 1
	}
}

// oneSlotEach leaves a picked value that suits several slots to those that were asked for or that the model gives it.
func (v valued) oneSlotEach(picked []reading.Slot) []reading.Slot {
	return slices.DeleteFunc(slices.Clone(picked), func(slot reading.Slot) bool {
		meant := v.slot(slot.Name).Op == reading.Set || v.asked() != nil && v.asked().Name == slot.Name
		return !meant && slices.ContainsFunc(picked, func(o reading.Slot) bool { return o.Name != slot.Name && o.Values[0].Value == slot.Values[0].Value })
	})
}

// pickItem gives each slot for which the items of a list differ the value in the one that is chosen.
func (v valued) pickItem(said string, items []values.Span, listed bool) bool {
	texts, prices := make([]string, len(items)), make([]string, len(items))
	for i, item := range items {
		texts[i] = said[item.Start:item.End]
		prices[i] = price.FindString(texts[i])
	}
	chosen, bare := values.Choose(v.text, texts, listed)
	if n := byComparison(v.text, [][]string{prices, texts}, v.in.Time); n > 0 {
		chosen, bare = n-1, false
	} else if several := values.Several(v.text, texts); chosen < 0 && several != nil && v.wanted() != nil {
		return v.doubt(said, items, several, listed)
	} else if chosen < 0 || !bare && !values.Points(v.text) && !v.chooses() {
		return false
	}
	var picked []reading.Slot
	for i := range v.sv.Schema.Slots {
		slot := &v.sv.Schema.Slots[i]
		if intent := v.intent(); !v.sv.Takes(slot.Name) || intent != nil && intent.Transactional && !intent.Takes(slot.Name) || slot.List && slot != v.wanted() {
			continue
		}
		var all []string
		for _, item := range items {
			all = append(all, v.valueIn(slot, said, item, listed))
		}
		read := v.slot(slot.Name)
		own := read.Op == reading.Exclude || read.Op == reading.Set && !bare && !slices.ContainsFunc(read.Values, func(m reading.Mention) bool {
			return !english.Has(v.text, m.Value) || english.Has(texts[chosen], m.Value) || values.Points(m.Value)
		})
		if value := all[chosen]; value != "" && !own && slices.ContainsFunc(all, func(other string) bool { return other != "" && other != value }) {
			picked = append(picked, reading.Slot{Name: slot.Name, Op: reading.Set, P: 1, Values: []reading.Mention{{Value: value, End: len(v.text), P: parsedP}}})
		}
	}
	if picked = v.oneSlotEach(picked); len(picked) == 0 {
		return false
	}
	if v.Ordinal, v.Relevance = chosen+1, 1; bare {
		v.Slots, v.Intent = slices.DeleteFunc(v.Slots, func(s reading.Slot) bool { return s.Op != reading.Accept }), ""
	}
	for _, slot := range picked {
		v.put(slot)
	}
	if lists := offeredLists(v.systemActs()); lists != nil && len(lists[0]) != len(items) {
		v.Ordinal = 0 // the offers that were read are not the list's items
	}
	return bare
}

// doubt leaves a choice open between the items that a reply fits equally.
func (v valued) doubt(said string, items []values.Span, several []int, listed bool) bool {
	var options []reading.Mention
	for _, i := range several {
		value := v.valueIn(v.wanted(), said, items[i], listed)
		if value == "" || english.Same(value, strings.Trim(v.text, " .!")) {
			return false
		}
		options = append(options, reading.Mention{Value: value, P: rules.UnsureBelow - 0.1})
	}
	v.Ordinal, v.Relevance = 0, 1
	v.put(reading.Slot{Name: v.wanted().Name, Op: reading.Set, P: 1, Values: options[:1], Rivals: options[1:]})
	return true
}

// valueIn returns a slot's value in one item of the system's turn, or "".
func (v valued) valueIn(slot *schemas.Slot, said string, item values.Span, listed bool) string {
	text := said[item.Start:item.End]
	if _, _, boolean := state.BooleanValues(slot); boolean {
		return ""
	}
	kind, _ := values.Infer(slot)
	if found := v.named(slot, text); len(found) == 1 && (kind == schemas.TypeText || slot == v.wanted()) {
		return found[0].Value
	}
	plain := strings.NewReplacer("*", " ", "`", " ").Replace(text)
	found := values.NewTurn(slot, plain, nil, v.context(slot)).All()
	// A date or a number in an item may be about anything, unless it is the item.
	if len(found) > 0 && (slot.Pattern != "" && len(found) == 1 || slot == v.wanted() && (!listed || len(strings.Fields(plain[:found[0].Start])) <= 3 && !strings.Contains(plain[:found[0].Start], "("))) {
		return plain[found[0].Start:found[0].End]
	}
	name := properName.FindStringIndex(strings.TrimRight(text, ".?! "))
	if name != nil && !listed && slot == v.wanted() && freeText(slot) && (name[0] > 0 || item.Start > 0 && !strings.HasSuffix(strings.TrimSpace(said[:item.Start]), ".")) {
		return text[name[0]:name[1]]
	}
	for _, act := range v.systemActs() {
		for _, m := range act.Values {
			if act.Slot == slot.Name && spanOf(m).Overlaps(item) && (slot != v.wanted() || !freeText(slot) || !listed) {
				return m.Value
			}
		}
	}
	switch head := itemHead.FindStringSubmatch(text); {
	case slot != v.wanted() || kind != schemas.TypeText || head == nil:
		return ""
	case slot.Categorical:
		return values.Canonical(slot, head[1]+head[2], v.context(slot))
	case listed:
		return strings.Trim(head[1]+head[2], "*_` ")
	}
	return ""
}
