package tracker

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/evidence"
	"github.com/turnstate/turnstate/tracker/internal/state"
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
	State State `json:"services"`
	// Requests holds the open requests and the last few that ended, oldest first.
	Requests []Request `json:"requests"`
	Changes  []Change  `json:"changes"`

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

	sensitive map[string]bool // by slot
	secrets   []string
	secret    []int // as in history
}

// history is the part of a conversation that only grows. No rule reads it.
type history struct {
	turns      []state.Turn
	secret     []int // the turns that may hold a sensitive value that was not found
	channel    []state.ChannelEvent
	candidates []state.Candidate
	changes    []state.Change
	actions    []state.Action // every version of each

	// What proposals are held against.
	outputs []evidence.Output
	heard   state.Prompt // what the latest user turn answered
}

// clipped returns a history that can grow without writing to h's memory.
func (h *history) clipped() history {
	return history{
		slices.Clip(h.turns), slices.Clip(h.secret), slices.Clip(h.channel), slices.Clip(h.candidates),
		slices.Clip(h.changes), slices.Clip(h.actions), slices.Clip(h.outputs), h.heard,
	}
}

func (h *history) add(out *state.Entry) {
	if out.Turn != nil {
		turn := *out.Turn
		turn.Text, turn.Attachments = out.Input.Text, out.Input.Attachments
		h.turns = append(h.turns, turn)
	}
	if out.Secret {
		h.secret = append(h.secret, len(h.turns)-1)
	}
	if out.Channel != nil {
		h.channel = append(h.channel, *out.Channel)
	}
	h.candidates = append(h.candidates, out.Candidates...)
	h.changes = append(h.changes, out.Changes...)
	h.actions = append(h.actions, out.Acted...)
}

// Snapshot returns the whole conversation. Its cost grows with the
// conversation, unlike that of a turn.
func (c *Conversation) Snapshot() *Snapshot {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return snapshot(c.state, &c.history)
}

func snapshot(st *state.State, h *history) *Snapshot {
	snap := &Snapshot{
		ID: st.ID, Turns: append([]Turn{}, recast[[]Turn](h.turns)...), Channel: recast[[]ChannelEvent](h.channel),
		Candidates: append([]Candidate{}, recast[[]Candidate](h.candidates)...), State: goals(st), Requests: requests(st, func(*state.Request) bool { return true }), Changes: append([]Change{}, recast[[]Change](h.changes)...),
		Facts: []Fact{}, Permissions: maps.Clone(st.Permissions), Consent: maps.Clone(st.Consent), Conflicts: []Conflict{},
		Actions: []Action{}, Stage: Stage(st.Stage), Next: moveView(st.Move.Move), secret: slices.Clone(h.secret),
	}
	snap.sensitive, snap.secrets = st.Secrets()
	for i := range snap.Candidates {
		c := &snap.Candidates[i]
		c.Standing = standing(st.Services[c.Service], c)
	}
	for _, name := range state.SortedKeys(st.Services) {
		sv := st.Services[name]
		for _, slot := range state.SortedKeys(sv.Facts) {
			snap.Facts = append(snap.Facts, Fact(sv.Facts[slot].Fact))
		}
		for _, slot := range state.SortedKeys(sv.Issues) {
			is := sv.Issues[slot]
			snap.Conflicts = append(snap.Conflicts, Conflict{ConflictKind(is.Kind), name, slot, state.Texts(is.Options), is.Detail, is.Turn})
		}
	}
	index := map[string]int{}
	for _, a := range h.actions {
		if i, seen := index[a.ID]; seen {
			snap.Actions[i] = actionView(a)
		} else {
			index[a.ID] = len(snap.Actions)
			snap.Actions = append(snap.Actions, actionView(a))
		}
	}
	return snap
}

func standing(sv *state.Service, c *Candidate) string {
	same := func(text string) bool { return english.Same(text, c.Value) }
	g := sv.Goals[c.Slot]
	switch {
	case same(g.Text) || slices.ContainsFunc(g.List, same):
		return "committed"
	case slices.ContainsFunc(state.Texts(sv.Issues[c.Slot].Options), same),
		(g.Text == "" || g.Event < sv.Mentions[c.Slot].Event) && slices.ContainsFunc(state.Texts(sv.Mentions[c.Slot].Options), same):
		return "open"
	}
	return "rejected"
}
