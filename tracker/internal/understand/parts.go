package understand

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// aside returns the act of a turn that only greets, asks what is possible, asks for what no service
// does or is beside the point. It returns "" for any other. With routed, the host has named the services.
func aside(readings []reading.Reading, routed bool) string {
	acts := map[string]bool{}
	claimed, gives := routed, false
	for _, r := range readings {
		for act, p := range r.UserActs {
			acts[act] = acts[act] || p >= rules.ActThreshold
		}
		relevant := r.Relevance >= routeThreshold
		claimed = claimed || relevant || slices.Contains(r.IntentRivals, reading.NoIntent) ||
			slices.ContainsFunc(r.Parts, func(p reading.Part) bool { return p.Relevance >= routeThreshold })
		gives = gives || relevant && slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool {
			return slot.Op != reading.Keep || max(slot.ChangeP, slot.OptionsP, slot.RequestedP) >= rules.RequestThreshold
		})
	}
	does := func(any ...string) bool { return slices.ContainsFunc(any, func(act string) bool { return acts[act] }) }
	switch {
	case does(reading.RequestHuman):
	case acts[reading.AskTask] && !claimed && !acts[reading.AskAbility]:
		return reading.AskTask
	case gives || acts[reading.AskTask] && claimed || does(reading.Affirm, reading.AffirmIntent, reading.Negate, reading.Select, reading.RequestAlts, reading.Cancel, reading.Goodbye):
	case acts[reading.AskAbility]:
		return reading.AskAbility
	case acts[reading.Greet] && !acts[reading.InformIntent]:
		return reading.Greet
	case acts[reading.OffTopic] && !does(reading.InformIntent, reading.Inform, reading.NotUnderstood, reading.CheckBack, reading.Correct):
		return reading.OffTopic
	}
	return ""
}

// findParts gives each request or item of a turn that has several to the service that claims it most.
func (t *Reader) findParts(st *state.State, ev *state.Event, readings []reading.Reading) {
	var claims []reading.Part
	for _, r := range readings {
		var parts []reading.Part
		for _, part := range r.Parts {
			part = withOwnValues(part)
			several := conjoined(t.ByName[r.Service], st.Services[r.Service], part.Reading, ev.Input.Text)
			if several == nil || part.Relevance < routeThreshold {
				parts = append(parts, part)
				continue
			}
			several[0].Item = part.Item
			parts = append(parts, several...)
		}
		if parts == nil && slices.Equal(ev.Concerns, []string{r.Service}) {
			parts = conjoined(t.ByName[r.Service], st.Services[r.Service], r, ev.Input.Text)
		}
		for _, part := range parts {
			if part.Service = r.Service; len(ev.Input.Services) == 0 || slices.Contains(ev.Input.Services, r.Service) {
				claims = append(claims, part)
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b reading.Part) int { return cmp.Compare(b.Relevance, a.Relevance) })
	var taken, parts []reading.Part
	unserved := 0
	for _, part := range claims {
		if slices.ContainsFunc(taken, func(other reading.Part) bool {
			shared := min(part.End, other.End) - max(part.Start, other.Start)
			return other.Service != part.Service && 2*shared > part.End-part.Start
		}) {
			continue
		}
		if taken = append(taken, part); part.Relevance >= routeThreshold {
			parts = append(parts, part)
		} else if like := slices.IndexFunc(parts, func(p reading.Part) bool { return parallels(part, p) }); like >= 0 {
			part.Intent, part.IntentP, part.IntentRivals = parts[like].Intent, parts[like].IntentP, nil
			parts = append(parts, part)
		} else if part.Item || startsIntent(part.Reading) || part.UserActs[reading.AskTask] >= rules.ActThreshold || part.UserActs == nil {
			unserved++
		}
	}
	if parts == nil {
		return
	}
	// A service that saw one request where another saw several may still have its own.
	for _, r := range readings {
		if slices.Contains(ev.Concerns, r.Service) && startsIntent(r) && r.Parts == nil && !slices.ContainsFunc(parts, func(p reading.Part) bool { return p.Service == r.Service }) {
			parts, unserved = append(parts, reading.Part{Start: len(ev.Input.Text), Reading: r}), max(0, unserved-1)
		}
	}
	slices.SortStableFunc(parts, func(a, b reading.Part) int { return a.Start - b.Start })
	if whole := readingOf(readings, parts[0].Service); parts[0].UserActs == nil {
		parts[0].UserActs = whole.UserActs
	}
	ev.Parts, ev.Unserved, ev.Concerns = parts, unserved, nil
	for _, part := range parts {
		ev.Concerns = append(ev.Concerns, part.Service)
	}
	ev.Concerns = state.Unique(ev.Concerns)
	slices.Reverse(ev.Concerns) // the conversation is left at the first
}

// parallels reports whether a part that means little alone gives, in its own words,
// another value for a slot of a request beside it.
func parallels(part, request reading.Part) bool {
	return part.Service == request.Service && startsIntent(request.Reading) && slices.ContainsFunc(part.Slots, func(slot reading.Slot) bool {
		return slot.Op == reading.Set && len(slot.Values) > 0 && part.Start <= slot.Values[0].Start && slot.Values[0].Start < part.End &&
			slices.ContainsFunc(request.Slots, func(other reading.Slot) bool { return other.Name == slot.Name && other.Op == reading.Set })
	})
}

// withOwnValues keeps a part from taking, for a slot that it gives itself, another part's values too.
func withOwnValues(part reading.Part) reading.Part {
	part.Slots = slices.Clone(part.Slots)
	for i, slot := range part.Slots {
		own := slices.DeleteFunc(slices.Clone(slot.Values), func(m reading.Mention) bool { return m.End <= part.Start || part.End <= m.Start })
		if len(own) > 0 {
			part.Slots[i].Values = own
		}
	}
	return part
}

// conjunction is all that stands between the members of "a, b and c".
var conjunction = regexp.MustCompile(`(?i)^\s*(,|,? ?(and|&|plus)( also| the)?)\s*$`)

// conjoined makes a part of each value where a required slot that takes one is given several, joined by "and" or commas.
func conjoined(schema *schemas.Service, sv *state.Service, r reading.Reading, text string) (parts []reading.Part) {
	intent := schema.Intent(r.Intent)
	if intent == nil && sv != nil {
		intent = schema.Intent(sv.Task)
	}
	several := func(slot reading.Slot) bool {
		return slot.Op == reading.Set && len(slot.Values) > 1 && schema.Slot(slot.Name) != nil && !schema.Slot(slot.Name).List
	}
	at := slices.IndexFunc(r.Slots, several)
	if intent == nil || at < 0 || slices.ContainsFunc(r.Slots[at+1:], several) || !slices.Contains(intent.Required, r.Slots[at].Name) ||
		r.UserActs[reading.Correct] >= rules.ActThreshold {
		return nil
	}
	values := r.Slots[at].Values
	for i, m := range values {
		if i > 0 {
			from := values[i-1].End
			if from <= 0 || from >= m.Start || m.Start > len(text) || !conjunction.MatchString(text[from:m.Start]) {
				return nil
			}
		}
		part := reading.Part{Start: m.Start, End: m.End, Item: i > 0 && intent.ItemList(r.Slots[at].Name) != "", Reading: r}
		part.Slots, part.Relevance = slices.Clone(r.Slots), 1
		part.Slots[at].Values, part.Slots[at].Rivals = values[i:i+1], nil
		if i > 0 {
			part.Intent, part.UserActs = intent.Name, nil
		} else if sv != nil && sv.Made {
			part.Intent = intent.Name
		}
		parts = append(parts, part)
	}
	return parts
}
