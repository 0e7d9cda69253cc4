package scenario

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/tracker"
)

// confirmMark is the message at which the user sees a call through.
const confirmMark = "<confirm>"

// outstanding returns the expected transactions that have not been made.
func (sim *simulation) outstanding() []call {
	left := slices.Clone(sim.expect.calls)
	for _, a := range sim.tools.standing {
		if i := slices.IndexFunc(left, func(want call) bool { return sim.is(want, a) }); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

// nextMessage says the scenario's messages in turn, whatever the system says between them.
func (sim *simulation) nextMessage(v view) reaction {
	if len(v.done) > 0 && sim.agreed {
		sim.sent++
	}
	sim.agreed = false
	switch u := sim.user; {
	case sim.sent >= len(sim.messages) || v.move.Kind == tracker.MoveHandoff:
		return reaction{}
	case sim.messages[sim.sent][0] != confirmMark:
		sim.sent++
		return reaction{text: u.pick(sim.messages[sim.sent-1])}
	}
	return sim.seeThrough(v.move)
}

// seeThrough says yes to an expected call. Until one is put, it answers and corrects towards the next.
func (sim *simulation) seeThrough(m tracker.Move) reaction {
	u, left := sim.user, sim.outstanding()
	confirms := m.Kind == tracker.MoveConfirm
	if confirms && (u.careless || slices.ContainsFunc(left, func(want call) bool { return sim.is(want, m.Action) })) {
		u.approved, sim.agreed = m.Action, true
		return reaction{text: u.reply("yes")}
	}
	if len(left) == 0 {
		return reaction{}
	}
	want, slot := left[0], ref{m.Service, m.Slot}
	u.goal = maps.Clone(want.values)
	switch {
	case want.items != nil && (want.values[slot] == "" || confirms): // it has no words for one item of several
		u.gaveUp = true
		return reaction{}
	case confirms && want.of(m.Action):
		wrong := u.differences(m.Action)
		return reaction{text: u.lead("correct", u.state(wrong)), wasted: true, repairs: wrong}
	case m.Slot != "" && m.Service == want.intent.service && u.intent(want.intent).Takes(m.Slot):
		if m.Kind == tracker.MoveRequest {
			m.Options = nil
		}
		return reaction{text: u.choose(slot, m), wasted: true}
	case confirms:
		return reaction{text: u.lead("correct", u.request(want.intent)), wasted: true}
	}
	return reaction{text: u.request(want.intent), wasted: true}
}
