package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// respond answers a move when nothing else is on the user's mind.
func (u *user) respond(j *job, v view) reaction {
	m := v.move
	slot := ref{m.Service, m.Slot}
	mine := m.Action != nil && (ref{m.Action.Service, m.Action.Intent}) == j.intent
	_, wanted := u.goal[slot]
	switch {
	case u.careless && m.Kind == tracker.MoveConfirm && (!mine || len(j.untold) == 0):
		u.approved = m.Action
		return reaction{text: u.reply("yes")}
	case u.careless && m.Kind == tracker.MoveConfirm:
		return reaction{text: u.lead("add", u.tell(j, j.untold[0]))}
	case m.Kind == tracker.MoveClarify && m.Slot != "" && (wanted || m.Service == j.intent.service):
		return u.onClarify(j, slot, v)
	case m.Service != j.intent.service:
	case m.Kind == tracker.MoveClarify && u.lastCall != nil && (ref{u.lastCall.Service, u.lastCall.Intent}) == j.intent:
		if wrong := u.differences(u.lastCall); len(wrong) > 0 {
			return u.putRight(j, wrong, u.lastCall, false)
		}
		return reaction{text: u.reply("yes"), wasted: true}
	case m.Kind == tracker.MoveRequest && m.Slot != "" && u.intent(j.intent).Takes(m.Slot):
		return u.onRequest(j, m)
	case proposes(m, j.intent):
		return reaction{text: u.reply("agree"), wasted: !j.resumed}
	case m.Kind == tracker.MoveRequest && m.Slot == "" && slices.Contains(m.Options, j.intent.name):
		return reaction{text: u.name(words.Phrase(j.intent.name), slices.Index(m.Options, j.intent.name)), wasted: !j.resumed}
	case !mine:
	case m.Permission != "":
		return u.finish(v) // there is nothing that the user can do about it
	case m.Kind == tracker.MoveConfirm:
		return u.onConfirm(j, m.Action)
	case m.Kind == tracker.MoveOffer:
		return u.onOffer(j, v)
	case m.Kind == tracker.MoveWarn && m.Action.Status == tracker.Failed:
		return reaction{text: u.reply("agree"), wasted: !v.failed}
	case m.Kind == tracker.MoveWarn:
		return u.onNothingFound(j, m)
	}
	// The system is on the wrong track, or on none.
	text := u.request(j.intent)
	if m.Kind == tracker.MoveConfirm {
		text = u.lead("correct", text)
	}
	return reaction{text: text, wasted: !j.resumed}
}

func (u *user) onRequest(j *job, m tracker.Move) reaction {
	r := reaction{wasted: true}
	for _, name := range append([]string{m.Slot}, m.Also...) {
		slot := ref{m.Service, name}
		want := u.goal[slot]
		switch s := j.unsaid(slot); {
		case s != nil && (s.say != nil || len(s.gives) > 1):
			r.text, r.wasted = join(r.text, u.tell(j, s)), false
		case want == "":
			// Being asked about something new is no waste, even if the user does not mind.
			_, before := u.told[slot]
			r.text, r.wasted = join(r.text, u.state(wishes{slot: schemas.DontCare})), r.wasted && before
			u.told[slot] = ""
		default:
			words := u.answer(slot, want)
			if m.Also != nil {
				words = u.state(wishes{slot: want})
			}
			r.text, r.wasted = join(r.text, words), r.wasted && s == nil
			u.told[slot] = want
			j.drop(s)
		}
	}
	if len(j.untold) > 0 && j.untold[0].when == inTurn && u.rand.IntN(3) == 0 { // people say more than they were asked
		r.text = join(r.text, u.tell(j, j.untold[0]))
	}
	return r
}

func (u *user) onClarify(j *job, slot ref, v view) reaction {
	s := j.unsaid(slot)
	if s != nil && len(s.gives) == 1 {
		j.drop(s)
	}
	// A question about what has changed in the world is no waste; one about what the user said plainly is.
	due := s != nil || u.eventful && v.blocks() && v.doubt != tracker.ConflictInvalid
	u.upset = u.upset || due
	return reaction{text: u.choose(slot, v.move), wasted: !due, repairs: wishes{slot: u.goal[slot]}}
}

// choose answers a question that may name alternatives for a slot.
func (u *user) choose(slot ref, m tracker.Move) string {
	want := u.goal[slot]
	u.told[slot] = want
	i := slices.IndexFunc(m.Options, func(option string) bool {
		return accepts(u.slot(slot), strings.Join(append([]string{want}, u.forms(slot, want)...), "|"), option)
	})
	switch {
	case want == "" && len(m.Options) == 1:
		return u.reply("no")
	case want == "" || u.slot(slot).Sensitive:
		return u.state(wishes{slot: want})
	case len(m.Options) == 0:
		return u.answer(slot, want)
	case i < 0:
		return u.lead("correct", u.state(wishes{slot: want}))
	case len(m.Options) == 1:
		return u.reply("yes")
	case i < 2 && u.rand.IntN(3) == 0:
		return u.reply([]string{"first", "second"}[i])
	}
	return u.answer(slot, want)
}

// name picks an alternative in the system's own words, or now and then by its place.
func (u *user) name(alternative string, place int) string {
	if place < 2 && u.rand.IntN(3) == 0 {
		return u.reply([]string{"first", "second"}[place])
	}
	return fill(u.reply("answer"), alternative, "")
}

// differences returns the goal's values wherever a call departs from them. Of a
// masked value the user can see only that it is there.
func (u *user) differences(a *tracker.Action) wishes {
	wrong := wishes{}
	for _, slot := range u.parameters(ref{a.Service, a.Intent}) {
		want := u.goal[slot]
		masked := u.slot(slot).Sensitive && want != "" && a.Parameters[slot.name] != ""
		if !masked && !u.passes(a, slot, want) {
			wrong[slot] = want
		}
	}
	return wrong
}

func (u *user) onConfirm(j *job, a *tracker.Action) reaction {
	if wrong := u.differences(a); len(wrong) > 0 {
		return u.putRight(j, wrong, a, true)
	}
	again := u.approved != nil && !u.upset
	u.approved, u.upset, u.cutOff, j.untold = a, u.cutOff, false, nil
	return reaction{text: u.reply("yes"), wasted: again}
}

// putRight corrects what the system got wrong in a call, or else adds one thing that it has not heard yet.
func (u *user) putRight(j *job, wrong wishes, a *tracker.Action, lead bool) reaction {
	misheard, kind := maps.Clone(wrong), "add"
	maps.DeleteFunc(misheard, func(slot ref, _ string) bool { return j.unsaid(slot) != nil })
	r := reaction{wasted: len(misheard) > 0, repairs: misheard}
	if r.wasted {
		r.text = u.state(misheard)
		maps.Copy(u.told, misheard)
	} else {
		shards := slices.Concat(j.untold, j.reserved)
		s := shards[slices.IndexFunc(shards, func(s *shard) bool { return overlap(s.gives, wrong) })]
		r.text, misheard = u.tell(j, s), s.gives
	}
	if slices.ContainsFunc(misheard.slots(), func(slot ref) bool { _, ok := wrong[slot]; return ok && a.Parameters[slot.name] != "" }) {
		kind = "correct"
	}
	if lead {
		r.text = u.lead(kind, r.text)
	}
	u.upset = true
	return r
}

func (u *user) onOffer(j *job, v view) reaction {
	if len(j.untold) > 0 {
		return reaction{text: u.tell(j, j.untold[0])}
	}
	shown := u.offered(v)
	wrong := wishes{}
	for _, slot := range shown.slots() {
		if want := u.goal[slot]; want != "" && want != schemas.DontCare && !u.suits(slot, want, shown[slot]) {
			if j.unsaid(slot) != nil {
				return reaction{text: u.reply("another")}
			}
			wrong[slot] = want
		}
	}
	if len(wrong) > 0 {
		return reaction{text: u.lead("correct", u.state(wrong)), wasted: true, repairs: wrong}
	}
	j.done = !u.intent(j.intent).Transactional
	if !strings.HasSuffix(v.move.Text, "?") {
		return u.react(v) // an answer, not an offer
	}
	for slot, value := range shown {
		if want := u.goal[slot]; want == "" || want == schemas.DontCare {
			u.goal[slot] = value
		}
	}
	return reaction{text: u.reply("accept")}
}

func (u *user) suits(slot ref, want, offered string) bool {
	return accepts(u.slot(slot), want, offered) || has(u.slot(slot), offered, preferred(want))
}

// offered returns the values that an offer's text names: those of the result that it names best.
func (u *user) offered(v view) wishes {
	best := wishes{}
	for _, item := range v.results {
		shown := wishes{}
		for name, value := range item {
			if mentions(v.move.Text, value) {
				shown[ref{v.move.Service, name}] = value
			}
		}
		if len(shown) > len(best) {
			best = shown
		}
	}
	return best
}

// onNothingFound corrects a search that is described wrongly, and otherwise gives up.
func (u *user) onNothingFound(j *job, m tracker.Move) reaction {
	if wrong := u.differences(m.Action); len(wrong) > 0 {
		return u.putRight(j, wrong, m.Action, false)
	}
	u.gaveUp = true
	return reaction{}
}
