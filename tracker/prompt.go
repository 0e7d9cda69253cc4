package tracker

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
)

const maxPromptParts = 8

// prompt is what the system has said since the user last spoke.
type prompt struct {
	parts []part
	// outdated says that the state changed afterwards, or that the user did not
	// hear it all. A yes to it confirms nothing.
	outdated bool
}

// part is one system turn, or a move that is taken as said.
type part struct {
	turn    int // -1 for a move that was not sent back as a turn
	text    string
	service string
	acts    []Act // nil if they must be read from the text
	move    *move // set if these are the tracker's own words
}

// said is a system act, with its values located.
type said struct {
	act, slot string
	options   []option
	last      bool // it belongs to the last thing that the system said
}

func (m move) part(turn int) part {
	return part{turn: turn, text: m.Text, service: m.Service, acts: append([]Act{}, m.acts...), move: &m}
}

func (s *step) systemTurn() {
	in := &s.ev.Input
	p := part{turn: s.turns, text: in.Text, acts: in.Acts}
	if in.Acts == nil && s.move.Text != "" && strings.TrimSpace(in.Text) == s.move.Text {
		p = s.move.part(s.turns)
		p.text = in.Text
	}
	if named := in.named(); len(named) > 0 {
		p.service = named[len(named)-1]
	}
	s.addTurn("")
	s.turnTo(p.service)
	s.prompt = s.prompt.with(p)
	s.move.superseded = true
}

func (s *step) addTurn(prompt string) {
	in := &s.ev.Input
	s.turn = &Turn{Turn: s.turns, Speaker: in.Speaker, Text: in.Text, Time: in.Time, Attachments: in.Attachments, Prompt: prompt}
	s.turns++
}

func (s *step) channelEvent() {
	in := &s.ev.Input
	s.channel = &ChannelEvent{Event: in.Channel, After: s.turns - 1, Time: in.Time}
	if in.Channel == ChannelInterrupted {
		s.prompt.outdated, s.move.unheard = true, true
	}
}

// with adds a part, and drops the oldest ones that no longer fit in a turn.
func (p prompt) with(next part) prompt {
	if p.outdated {
		p = prompt{}
	}
	p.parts = pushBounded(p.parts, next, maxPromptParts)
	for len(p.parts) > 1 && len(p.text()) > MaxTurnBytes {
		p.parts = p.parts[1:]
	}
	return p
}

// heard returns what the next user turn answers. Where the host has sent no
// system turn, a question is assumed to have been asked, since a bare answer
// means nothing without it. An offer or confirmation is never assumed.
func (st *state) heard(with settings) prompt {
	m := st.move
	question := m.Kind == MoveRequest || m.Kind == MoveClarify
	if m.superseded || m.Text == "" || len(m.Text) > MaxTurnBytes || !with.MovesSaid && (!question || len(st.prompt.parts) > 0) {
		return st.prompt
	}
	p := st.prompt.with(m.part(-1))
	p.outdated = m.unheard
	return p
}

func (p prompt) text() string {
	texts := make([]string, len(p.parts))
	for i, part := range p.parts {
		texts[i] = part.text
	}
	return strings.Join(texts, " ")
}

// known reports whether no acts need to be read from the text.
func (p prompt) known() bool {
	return !slices.ContainsFunc(p.parts, func(part part) bool { return part.acts == nil })
}

func (p prompt) last() part {
	if len(p.parts) == 0 {
		return part{}
	}
	return p.parts[len(p.parts)-1]
}

func (p prompt) focus(st *state) string {
	if service := p.last().service; service != "" {
		return service
	}
	return st.focus
}

// frameActs gives a service's known acts, with offsets into text.
func (p prompt) frameActs(service string) []reading.Act {
	var acts []reading.Act
	offset := 0
	for _, part := range p.parts {
		for _, a := range part.acts {
			if a.Service != service {
				continue
			}
			act := reading.Act{Act: a.Act, Slot: a.Slot}
			for _, v := range a.Values {
				m := reading.Mention{Value: v, P: 1}
				if start, end := findWords(part.text, v); end > start {
					m.Start, m.End = offset+start, offset+end
				}
				act.Values = append(act.Values, m)
			}
			acts = append(acts, act)
		}
		offset += len(part.text) + 1
	}
	return acts
}

// offeredIntent returns the intent that the system proposed to the service read, or "".
func (p prompt) offeredIntent(r reading.Reading) string {
	for _, a := range slices.Concat(p.frameActs(r.Service), r.System) {
		if a.Act == reading.OfferIntent && len(a.Values) > 0 {
			return a.Values[0].Value
		}
	}
	return ""
}

// acts gathers a service's acts: those that are known, and those read from the
// text of the other parts. A part that is not a turn borrows the number of the
// user turn that answers it.
func (p prompt) acts(service string, read []reading.Act, userTurn int) []said {
	var all []said
	for _, a := range read {
		one := said{act: a.Act, slot: a.Slot, last: true}
		unknown := !p.known()
		for _, m := range a.Values {
			i, start := p.locate(m)
			if i < 0 {
				continue
			}
			part := p.parts[i]
			unknown, one.last = part.acts == nil, i == len(p.parts)-1
			one.options = append(one.options, option{m.Value, m.P, SourceSystem, evidence(part.turn, part.text, m.Value, start, start+m.End-m.Start)})
		}
		if unknown {
			all = append(all, one)
		}
	}
	for i, part := range p.parts {
		for _, a := range part.acts {
			if a.Service != service {
				continue
			}
			one := said{act: a.Act, slot: a.Slot, last: i == len(p.parts)-1}
			for _, v := range a.Values {
				o := option{v, 1, SourceSystem, Evidence{Turn: userTurn}}
				if part.turn >= 0 {
					o.evidence = evidence(part.turn, part.text, v, 0, 0)
				}
				one.options = append(one.options, o)
			}
			all = append(all, one)
		}
	}
	return all
}

// locate finds the part that a mention lies in, and its offset there.
func (p prompt) locate(m reading.Mention) (index, start int) {
	start = m.Start
	for i, part := range p.parts {
		if m.End > m.Start && start <= len(part.text) {
			return i, start
		}
		start -= len(part.text) + 1
	}
	return len(p.parts) - 1, -1
}
