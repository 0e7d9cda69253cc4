package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/turnstate/turnstate/data"
)

// A talk is a dialogue being made.
type talk struct {
	corpus *Corpus
	rng    *rand.Rand
	style  style
	form   bool // the system words its turns like a form
	prose  bool // its forms are sentences: "with size large", not "size: large"
	chatty bool // the system pads its turns

	out   data.Dialogue
	goals []*goal
	goal  *goal // the one in focus
	used  map[*exchange]bool

	heard         phrase  // the system's last turn
	asked         []*slot // facts that the user has just asked for
	undecided     *slot   // a slot for which the user has just named alternatives
	alternatives  []string
	confirmations int
	userTurns     int
	over          bool
}

// A goal is the state of one service.
type goal struct {
	svc    *service
	intent *intent // nil before the first and after the last
	values map[*slot][]string
	// offered holds the system's latest values, which the user may accept.
	offered map[*slot][]string
	// done means that the intent was confirmed or a result was selected.
	done bool
}

// Dialogue makes one dialogue. The same corpus and seed give the same dialogue.
func (c *Corpus) Dialogue(rng *rand.Rand) data.Dialogue {
	t := &talk{corpus: c, rng: rng, style: newStyle(rng), used: map[*exchange]bool{}}
	t.out.ID = fmt.Sprintf("generated/%016x", rng.Uint64())
	t.form = t.chance(0.28)
	t.prose = t.form && t.chance(0.6)
	t.chatty = !t.form && t.chance(0.2)
	t.focus(pick(rng, c.services))
	t.begin()
	for turns := 4 + rng.IntN(5); t.userTurns < turns && !t.over; {
		t.step()
	}
	return t.out
}

func (t *talk) chance(p float64) bool { return t.rng.Float64() < p }

func (t *talk) goalOf(svc *service) *goal {
	for _, g := range t.goals {
		if g.svc == svc {
			return g
		}
	}
	return nil
}

func (t *talk) focus(svc *service) {
	if t.goal = t.goalOf(svc); t.goal == nil {
		t.goal = &goal{svc: svc, values: map[*slot][]string{}, offered: map[*slot][]string{}}
		t.goals = append(t.goals, t.goal)
		t.out.Services = append(t.out.Services, svc.schema.Name)
	}
}

func (g *goal) filled(s *slot) bool { return len(g.values[s]) > 0 }
func (g *goal) empty(s *slot) bool  { return !g.filled(s) }

// begin opens the dialogue, mostly in a way that leads to one of the corpus's exchanges.
func (t *talk) begin() {
	x := pick(t.rng, t.goal.svc.exchanges)
	switch {
	case x == nil || t.chance(0.3):
		if t.chance(0.2) {
			t.system(t.stock("greeting"))
		}
		t.user(t.opening(pick(t.rng, t.goal.svc.intents), nil, nil))
	case x.intent != nil && !x.user.has(nil, markClear):
		t.play(x)
	default:
		t.leadUpTo(x)
	}
}

// step adds a system turn and the user's reply.
func (t *talk) step() {
	g := t.goal
	if t.undecided != nil && t.chance(0.8) {
		t.clarify()
		return
	}
	if g.intent == nil {
		t.moveOn()
		return
	}
	ready := !slices.ContainsFunc(g.intent.required, g.empty)
	busy := !g.done
	// With nothing left to ask, a dialogue would go on correcting itself.
	if busy && t.confirmations > 0 && t.someEmpty(nil) == nil && t.chance(0.5) {
		t.over = true
		return
	}
	firstOf(t.rng, func(ok bool) bool { return ok }, []option[bool]{
		{when(busy, 30) + 6, t.playAny},
		{when(busy, 24) + when(busy && !ready, 28), t.ask},
		{when(busy && g.intent.transactional, 3+when(ready, 26)) / float64(1+4*t.confirmations), t.confirm},
		{when(busy, 3) + when(busy && ready, 40), t.offerResult},
		{when(busy, 5), t.propose},
		{when(busy, 5), t.offerChoice},
		{when(busy && ready, 6), t.fail},
		{when(busy, 5), t.acknowledge},
		{when(busy, 4), t.interrupt},
		{when(len(t.goals) > 1, 9), t.comeBack},
		{when(g.done, 10) + when(g.done && !g.intent.transactional, 30), t.offerIntent},
		{when(g.done, 25) + when(ready, 1) + 0.01, t.moveOn},
	})
}
