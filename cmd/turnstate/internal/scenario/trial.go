package scenario

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/tracker"
)

const (
	turnLength  = 10 * time.Second
	maxCallsRun = 20 // between two user turns
)

// Delivery is how the user's goal arrives.
type Delivery string

// The kinds of Delivery.
const (
	Sharded  Delivery = "sharded"  // a piece at a time
	Whole    Delivery = "whole"    // each task in one turn
	Messages Delivery = "messages" // in the scenario's own messages
	Scripted Delivery = "scripted"
)

// Trial is one conversation and how it went. Sensitive values are masked.
type Trial struct {
	Delivery Delivery `json:"delivery"`
	Number   int      `json:"trial"`
	// Differences say how the outcome departs from the expected one. A trial without any has passed.
	Differences []string `json:"differences,omitempty"`

	Turns       int `json:"turns"`
	Words       int `json:"words"`
	Unnecessary int `json:"unnecessary_turns"`
	Repairs     int `json:"repairs"`
	Repaired    int `json:"repaired"`
	Stale       int `json:"stale_values"`
	// Wrong counts the transactions that were released and are not what the user asked for.
	Wrong     int  `json:"wrong_calls"`
	Abandoned bool `json:"abandoned,omitempty"`
	// Handoff says which parts of the package were in order. It is nil if there was no handoff.
	Handoff    map[string]bool `json:"handoff,omitempty"`
	Transcript []Line          `json:"transcript"`
}

// Passed reports whether the conversation ended as expected.
func (t *Trial) Passed() bool { return len(t.Differences) == 0 }

// Line is a turn, a call or an act of the host.
type Line struct {
	Speaker     string `json:"speaker"` // user, system, tool or host
	Text        string `json:"text"`
	Unnecessary bool   `json:"unnecessary,omitempty"`
	// Changes are what the tracker made of it.
	Changes []string `json:"changes,omitempty"`
}

// stage is the host's side of one trial.
type stage struct {
	*Scenario
	Trial
	conversation *tracker.Conversation
	clock        time.Time
	consent      map[string]bool
}

func newStage(s *Scenario, t *tracker.Tracker, delivery Delivery, number int) *stage {
	return &stage{
		Scenario: s, Trial: Trial{Delivery: delivery, Number: number}, clock: s.now, consent: map[string]bool{},
		conversation: t.NewConversationWithID(fmt.Sprint(s.Name, "/", delivery, "/", number)),
	}
}

func (st *stage) differ(format string, args ...any) {
	st.Differences = append(st.Differences, fmt.Sprintf(format, args...))
}

// apply adds an input to the conversation and the transcript.
func (st *stage) apply(ctx context.Context, in tracker.Input, line Line) (*tracker.Update, error) {
	if in.Time.IsZero() {
		in.Time = st.clock
	}
	st.clock = in.Time
	u, err := st.conversation.Apply(ctx, in)
	if err != nil {
		return nil, err
	}
	maps.Copy(st.consent, in.Consent)
	if in.Speaker == tracker.User {
		st.Turns, st.Words = st.Turns+1, st.Words+len(strings.Fields(in.Text))
	}
	for _, c := range u.Changes {
		line.Changes = append(line.Changes, c.String())
	}
	st.Transcript = append(st.Transcript, line)
	if u.Next.Text != "" {
		st.Transcript = append(st.Transcript, Line{Speaker: "system", Text: u.Next.Text})
	}
	return u, nil
}

// refused reports whether the tracker turned an input down, which fails the trial and not the run.
func refused(err error) bool {
	return errors.Is(err, tracker.ErrInvalid) || errors.Is(err, tracker.ErrIllegal)
}

// simulation is a stage with a simulated user and mock tools.
type simulation struct {
	*stage
	user     *user
	tools    *backend
	view     view
	released map[string]bool // by idempotency key
	sent     int             // messages so far
	agreed   bool            // the user has said yes for the present message
}

func simulate(ctx context.Context, st *stage, o Options) error {
	name := fnv.New64a()
	_, _ = fmt.Fprint(name, st.Name, "/", st.Number) // a hash takes any write
	sim := &simulation{
		stage: st, released: map[string]bool{}, tools: &backend{setting: &st.setting, made: map[ref]int{}},
		user: &user{
			voice:    voice{&st.setting, rand.New(rand.NewPCG(o.Seed, name.Sum64()))},
			careless: o.Careless, whole: st.Delivery == Whole, waiting: slices.Clone(st.tasks), goal: wishes{}, told: wishes{},
		},
	}
	if err := sim.converse(ctx); refused(err) {
		st.differ("the tracker refused an input: %v", err)
	} else if err != nil {
		return err
	}
	sim.judge()
	return nil
}

func (sim *simulation) converse(ctx context.Context) error {
	for {
		react := sim.user.react
		if sim.messages != nil {
			react = sim.nextMessage
		}
		r := react(sim.view)
		var err error
		switch {
		case r.host != nil:
			err = sim.hostActs(ctx, r.host)
		case r.text == "":
			sim.Abandoned = sim.user.gaveUp
			return nil
		case sim.Turns >= sim.maxTurns:
			sim.Abandoned = !sim.user.leaving
			return nil
		default:
			err = sim.userSpeaks(ctx, r)
		}
		if err != nil {
			return err
		}
	}
}

func (sim *simulation) userSpeaks(ctx context.Context, r reaction) error {
	sim.clock = sim.clock.Add(turnLength)
	u, err := sim.apply(ctx, tracker.Input{Speaker: tracker.User, Text: r.text}, Line{Speaker: "user", Text: r.text, Unnecessary: r.wasted})
	if err != nil {
		return err
	}
	if r.wasted {
		sim.Unnecessary++
	}
	for slot, want := range r.repairs {
		sim.Repairs++
		if v := u.State[slot.service].Slots[slot.name]; sim.holds(u.State, slot, want) && v.Conflict == "" {
			sim.Repaired++
		}
	}
	sim.view = view{results: sim.view.results}
	return sim.settle(ctx, u)
}

func (sim *simulation) hostActs(ctx context.Context, s *shard) error {
	if s.pause > 0 {
		sim.clock = sim.clock.Add(s.pause)
		sim.Transcript = append(sim.Transcript, Line{Speaker: "host", Text: s.pause.String() + " pass"})
	}
	if s.host == nil {
		return nil
	}
	u, err := sim.apply(ctx, *s.host, lineOf(*s.host))
	if err != nil || s.host.Channel != "" { // an event of the medium leaves the question standing
		return err
	}
	return sim.settle(ctx, u)
}

// settle runs and undoes calls until a move is the user's to answer.
func (sim *simulation) settle(ctx context.Context, u *tracker.Update) error {
	for range maxCallsRun {
		var result tracker.Result
		switch a := u.Next.Action; {
		case u.Next.Kind == tracker.MoveExecute:
			result = sim.execute(a)
		case u.Next.Kind == tracker.MoveWarn && a != nil && a.Rollback:
			result, sim.view.undone = sim.tools.undo(a), true
		default:
			sim.view.move, sim.view.doubt = u.Next, u.State[u.Next.Service].Slots[u.Next.Slot].Conflict
			return nil
		}
		var err error
		if u, err = sim.apply(ctx, tracker.Input{Result: &result}, Line{Speaker: "tool", Text: describeCall(u.Next.Action) + " → " + describeResult(result)}); err != nil {
			return err
		}
	}
	sim.differ("the tracker made more than %d calls in a row", maxCallsRun)
	sim.user.leaving = true
	return nil
}

func (sim *simulation) execute(a *tracker.Action) tracker.Result {
	if yes := sim.user.approved; a.Transactional && (yes == nil || yes.ID != a.ID && describeCall(yes) != describeCall(a)) {
		sim.differ("%s was released without the user's yes", describeCall(a))
	}
	if a.Transactional && !sim.wanted(a) {
		sim.Wrong++
	}
	if sim.released[a.Key] {
		sim.differ("%s was released twice", describeCall(a))
	}
	sim.released[a.Key] = true
	result := sim.tools.call(a)
	sim.view.results = result.Items
	if sim.view.failed = result.Error != ""; !sim.view.failed && a.Transactional {
		sim.view.done = append(sim.view.done, ref{a.Service, a.Intent})
	} else if !sim.view.failed {
		sim.view.looked = append(sim.view.looked, a)
	}
	return result
}

// wanted reports whether a transaction is what the user has asked for, as far as it has said.
func (sim *simulation) wanted(a *tracker.Action) bool {
	if sim.messages != nil {
		return slices.ContainsFunc(sim.outstanding(), func(want call) bool { return sim.is(want, a) })
	}
	return slices.ContainsFunc(sim.user.open, func(j *job) bool {
		return j.intent == ref{a.Service, a.Intent} && a.Items == nil &&
			!slices.ContainsFunc(sim.user.differences(a).slots(), func(slot ref) bool { return j.unsaid(slot) == nil || a.Parameters[slot.name] != "" })
	})
}
