package rules

import (
	"strings"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

func (s *step) systemTurn() {
	in := &s.Ev.Input
	p := state.Part{Turn: s.Turns, Text: in.Text, Acts: in.Acts}
	if in.Acts == nil && s.Move.Text != "" && strings.TrimSpace(in.Text) == s.Move.Text {
		p = s.Move.Part(s.Turns)
		p.Text = in.Text
	}
	if named := in.Named(); len(named) > 0 {
		p.Service = named[len(named)-1]
	}
	p.Time = in.Time
	s.addTurn("")
	s.turnTo(p.Service)
	s.Prompt = s.Prompt.With(p)
	s.Move.Superseded = true
}

func (s *step) addTurn(prompt string) {
	in := &s.Ev.Input
	s.Turn = &state.Turn{Turn: s.Turns, Speaker: in.Speaker, Time: in.Time, Prompt: prompt}
	s.Turns++
}

func (s *step) channelEvent() {
	in := &s.Ev.Input
	s.Channel = &state.ChannelEvent{Event: in.Channel, After: s.Turns - 1, Time: in.Time}
	if in.Channel == state.ChannelInterrupted {
		s.Prompt.Outdated, s.Move.Unheard = true, true
	}
}
