package tracker

import (
	"encoding/json"
	"maps"
	"slices"
	"time"
)

// Snapshot holds a conversation's five layers. It shares no memory with the
// conversation, and holds sensitive values in the clear: see Masked.
type Snapshot struct {
	ID string `json:"id"`

	// Layer one: what was said.
	Turns   []Turn         `json:"turns"`
	Channel []ChannelEvent `json:"channel,omitempty"`

	// Layer two: every value that was mentioned.
	Candidates []Candidate `json:"candidates"`

	// Layer three: what the user wants, and how that came about.
	State   State    `json:"services"`
	Changes []Change `json:"changes"`

	// Layer four: evidence and policy.
	Facts       []Fact          `json:"facts"`
	Permissions map[string]bool `json:"permissions,omitempty"`
	Consent     map[string]bool `json:"consent,omitempty"`
	Conflicts   []Conflict      `json:"conflicts"`

	// Layer five: actions and repairs.
	Actions []Action `json:"actions"`
	Stage   Stage    `json:"stage"`
	// Next is the latest move, as a record. Do not run its action again, unless
	// with the same idempotency key.
	Next Move `json:"next,omitzero"`

	sensitive map[SlotRef]bool
}

// Turn is one utterance.
type Turn struct {
	Turn        int               `json:"turn"`
	Speaker     Speaker           `json:"speaker"`
	Text        string            `json:"text"`
	Time        time.Time         `json:"time"`
	Attachments []json.RawMessage `json:"attachments,omitempty"`
	// Prompt is the wording of the move that a user turn was taken to answer,
	// where the host did not send that as a turn.
	Prompt string `json:"prompt,omitempty"`

	secret bool // it answers a request for a sensitive value that was not found in it
}

// ChannelEvent is an event of the medium.
type ChannelEvent struct {
	Event string `json:"event"`
	// After is the turn that it followed, or -1.
	After int       `json:"after"`
	Time  time.Time `json:"time"`
}

// Candidate is a value that either side mentioned, or may have.
type Candidate struct {
	Service    string   `json:"service"`
	Slot       string   `json:"slot"`
	Value      string   `json:"value"`
	Confidence float64  `json:"confidence"`
	Source     Source   `json:"source"`
	Evidence   Evidence `json:"evidence"`
	// Standing is "committed" if the slot has this value now, "open" if it is on
	// offer or part of a Conflict, and otherwise "rejected".
	Standing  string `json:"standing"`
	Sensitive bool   `json:"sensitive,omitempty"`
}

// history is the part of a conversation that only grows. update never reads it.
type history struct {
	turns      []Turn
	channel    []ChannelEvent
	candidates []Candidate
	changes    []Change
	actions    []Action // every version of each
}

func (h *history) add(out *outcome) {
	if out.turn != nil {
		h.turns = append(h.turns, *out.turn)
	}
	if out.channel != nil {
		h.channel = append(h.channel, *out.channel)
	}
	h.candidates = append(h.candidates, out.candidates...)
	h.changes = append(h.changes, out.changes...)
	h.actions = append(h.actions, out.acted...)
}

// Snapshot returns the whole conversation. Its cost grows with the
// conversation, unlike that of a turn.
func (c *Conversation) Snapshot() *Snapshot {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return snapshot(c.state, &c.history)
}

func snapshot(st *state, h *history) *Snapshot {
	snap := &Snapshot{
		ID: st.id, Turns: append([]Turn{}, h.turns...), Channel: slices.Clone(h.channel),
		Candidates: append([]Candidate{}, h.candidates...), State: st.goals(), Changes: append([]Change{}, h.changes...),
		Facts: []Fact{}, Permissions: maps.Clone(st.permissions), Consent: maps.Clone(st.consent), Conflicts: []Conflict{},
		Actions: []Action{}, Stage: st.stage, Next: st.move.clone(), sensitive: map[SlotRef]bool{},
	}
	for i := range snap.Turns {
		attachments := slices.Clone(snap.Turns[i].Attachments)
		for j := range attachments {
			attachments[j] = slices.Clone(attachments[j])
		}
		snap.Turns[i].Attachments = attachments
	}
	for i := range snap.Candidates {
		c := &snap.Candidates[i]
		c.Standing = st.services[c.Service].standing(c)
	}
	for _, name := range sortedKeys(st.services) {
		sv := st.services[name]
		for _, slot := range sv.schema.Slots {
			if slot.Sensitive {
				snap.sensitive[SlotRef{name, slot.Name}] = true
			}
		}
		for _, slot := range sortedKeys(sv.facts) {
			snap.Facts = append(snap.Facts, sv.facts[slot].Fact)
		}
		for _, slot := range sortedKeys(sv.issues) {
			is := sv.issues[slot]
			snap.Conflicts = append(snap.Conflicts, Conflict{is.kind, name, slot, texts(is.options), is.detail, is.turn})
		}
	}
	index := map[string]int{}
	for _, a := range h.actions {
		if i, seen := index[a.ID]; seen {
			snap.Actions[i] = a.clone()
		} else {
			index[a.ID] = len(snap.Actions)
			snap.Actions = append(snap.Actions, a.clone())
		}
	}
	return snap
}

func (sv *service) standing(c *Candidate) string {
	same := func(text string) bool { return sameText(text, c.Value) }
	g := sv.goals[c.Slot]
	switch {
	case same(g.text) || slices.ContainsFunc(g.list, same):
		return "committed"
	case slices.ContainsFunc(texts(sv.issues[c.Slot].options), same),
		(g.text == "" || g.event < sv.mentions[c.Slot].event) && slices.ContainsFunc(texts(sv.mentions[c.Slot].options), same):
		return "open"
	}
	return "rejected"
}
