package evalsgd

import (
	"slices"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

type callFigures struct {
	Calls share `json:"calls"`
	// Dialogues covers those that make a call.
	Dialogues     share `json:"dialogues"`
	Transactional share `json:"transactional_calls"`
}

// scoreCalls is nil for a data set without service calls, and for predictions without intents or values.
func (c *comparison) scoreCalls() *callFigures {
	if c.lacks(partIntents) || c.lacks(partValues) {
		return nil
	}
	var figures callFigures
	for _, d := range c.dialogues {
		before, last, next := figures.Calls, map[string]*framePair{}, 0
		for i, turn := range d.gold.Turns {
			if next < len(d.turns) && d.turns[next].index == i {
				for j, f := range d.turns[next].frames {
					last[f.service.Name] = &d.turns[next].frames[j]
				}
				next++
			}
			for _, f := range turn.Frames {
				if f.Call == nil {
					continue
				}
				right := last[f.Service].reproduces(f.Call)
				figures.Calls.add(right)
				if c.gold.transactional(&f) {
					figures.Transactional.add(right)
				}
			}
		}
		if made := figures.Calls.Of - before.Of; made > 0 {
			figures.Dialogues.add(figures.Calls.Right-before.Right == made)
		}
	}
	if figures.Calls.Of == 0 {
		return nil
	}
	return &figures
}

func (g *Gold) transactional(f *data.Frame) bool {
	service := g.byName[f.Service]
	if service == nil || f.Call == nil {
		return false
	}
	intent := service.Intent(f.Call.Method)
	return intent != nil && intent.Transactional
}

// reproduces reports whether the predicted state makes this call: the active
// intent, with the slots that it takes, less dontcare and without defaults.
func (f *framePair) reproduces(call *data.Call) bool {
	if f == nil || f.pred.State.Intent != call.Method {
		return false
	}
	intent := f.service.Intent(call.Method)
	if intent == nil {
		return false
	}
	sent := 0
	for _, s := range f.slots {
		if !s.has || s.pred == schemas.DontCare || !intent.Takes(s.slot.Name) {
			continue
		}
		canonical, ok := call.Parameters[s.slot.Name]
		if !ok || s.pred != canonical && !slices.Contains(s.gold, s.pred) {
			return false
		}
		sent++
	}
	return sent == len(call.Parameters)
}

type routingFigures struct {
	// Turns are right when the chosen services are exactly gold's.
	Turns share `json:"turns"`
	// Frames are right when their service is among those chosen.
	Frames share `json:"frames"`
	// Clean turns hold no value for a service that the dialogue never uses,
	// which joint goal accuracy over gold's frames cannot see.
	Clean share `json:"turns_without_stray_values"`
}

// scoreRouting is nil unless the tracker chose among SGD services. MultiWOZ
// does not say which domains a turn concerns.
func (c *comparison) scoreRouting() *routingFigures {
	if c.run == nil || c.run.Services || c.gold.multiwoz() {
		return nil
	}
	var figures routingFigures
	for _, d := range c.dialogues {
		for _, t := range d.turns {
			all := len(t.pred.Routed) == len(t.frames)
			for _, f := range t.frames {
				found := slices.Contains(t.pred.Routed, f.service.Name)
				figures.Frames.add(found)
				all = all && found
			}
			figures.Turns.add(all)
			figures.Clean.add(!slices.ContainsFunc(t.pred.Frames, func(f predictedFrame) bool {
				return f.State != nil && len(f.State.Values) > 0 && !slices.Contains(d.gold.Services, f.Service)
			}))
		}
	}
	return &figures
}

type moveFigures struct {
	Agreement share `json:"agreement"`
	// Slot covers the turns where both request: is ours among the slots asked for?
	Slot share `json:"requested_slot"`
	// Counts is indexed by the system's real move, then by ours.
	Counts map[string]map[string]int `json:"counts"`
}

// scoreMoves is nil unless the predictions have next moves and gold has acts.
func (c *comparison) scoreMoves() *moveFigures {
	if c.gold.multiwoz() {
		return nil
	}
	figures := moveFigures{Counts: map[string]map[string]int{}}
	for _, d := range c.dialogues {
		for _, t := range d.turns {
			if t.pred.Next == nil || t.index+1 == len(d.gold.Turns) {
				continue
			}
			move, slots := realMove(&d.gold.Turns[t.index+1])
			if move == "" {
				continue
			}
			ours := t.pred.Next
			if figures.Counts[move] == nil {
				figures.Counts[move] = map[string]int{}
			}
			figures.Counts[move][ours.Move]++
			figures.Agreement.add(ours.Move == move)
			if ours.Move == move && move == "request" {
				figures.Slot.add(slices.Contains(slots, ours.Slot))
			}
		}
	}
	if figures.Agreement.Of == 0 {
		return nil
	}
	return &figures
}

// realMove names a system turn as one of the tracker's moves, with the slots
// that it requests. The move is empty if the turn has no acts.
func realMove(turn *data.Turn) (move string, slots []string) {
	acts, called := map[string]bool{}, false
	for _, f := range turn.Frames {
		called = called || f.Call != nil
		for _, a := range f.Actions {
			acts[a.Act] = true
			if a.Act == "REQUEST" {
				slots = append(slots, a.Slot)
			}
		}
	}
	switch {
	case turn.Speaker != data.System || len(acts) == 0:
		return "", nil
	case called:
		return "execute", nil
	case acts["CONFIRM"]:
		return "confirm", nil
	case acts["REQUEST"]:
		return "request", slots
	case acts["OFFER"] || acts["OFFER_INTENT"]:
		return "offer", nil
	}
	return "wait", nil
}
