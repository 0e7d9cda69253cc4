package state

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/english"
)

const maxPromptParts = 8

// Prompt is what the system has said since the user last spoke.
type Prompt struct {
	Parts []Part `json:"parts,omitzero"`
	// outdated says that the state changed afterwards, or that the user did not
	// hear it all. A yes to it confirms nothing.
	Outdated bool `json:"outdated,omitzero"`
}

// Part is one system turn, or a move that is taken as said.
type Part struct {
	Turn    int       `json:"turn,omitzero"` // -1 for a move that was not sent back as a turn
	Text    string    `json:"text,omitzero"`
	Service string    `json:"service,omitzero"`
	Acts    []Act     `json:"acts,omitzero"` // nil if they must be read from the text
	Move    *Plan     `json:"move,omitzero"` // set if these are the tracker's own words
	Time    time.Time `json:"time,omitzero"`
}

// Said is a system act, with its values located.
type Said struct {
	Act, Slot string
	Options   []Option
	Last      bool // it belongs to the last thing that the system said
}

func (m Plan) Part(turn int) Part {
	return Part{Turn: turn, Text: m.Text, Service: m.Service, Acts: append([]Act{}, m.Acts...), Move: &m, Time: m.Time}
}

// With adds a part, and drops the oldest ones that no longer fit in a turn.
func (p Prompt) With(next Part) Prompt {
	if p.Outdated {
		p = Prompt{}
	}
	p.Parts = PushBounded(p.Parts, next, maxPromptParts)
	for len(p.Parts) > 1 && len(p.Text()) > MaxTurnBytes {
		p.Parts = p.Parts[1:]
	}
	return p
}

// Heard returns what the next user turn answers. Where the host has sent no
// system turn, a question is assumed to have been asked, since a bare answer
// means nothing without it. An offer or confirmation is never assumed.
func (st *State) Heard(with Settings) Prompt {
	m := st.Move
	question := m.Kind == MoveRequest || m.Kind == MoveClarify
	if m.Superseded || m.Text == "" || len(m.Text) > MaxTurnBytes || !with.MovesSaid && (!question || len(st.Prompt.Parts) > 0) {
		return st.Prompt
	}
	p := st.Prompt.With(m.Part(-1))
	p.Outdated = m.Unheard
	return p
}

func (p Prompt) Text() string {
	texts := make([]string, len(p.Parts))
	for i, part := range p.Parts {
		texts[i] = part.Text
	}
	return strings.Join(texts, " ")
}

// Known reports whether no acts need to be read from the text.
func (p Prompt) Known() bool {
	return !slices.ContainsFunc(p.Parts, func(part Part) bool { return part.Acts == nil })
}

func (p Prompt) Last() Part {
	if len(p.Parts) == 0 {
		return Part{}
	}
	return p.Parts[len(p.Parts)-1]
}

func (p Prompt) Focus(st *State) string {
	if service := p.Last().Service; service != "" {
		return service
	}
	return st.Focus
}

// FrameActs gives a service's known acts, with offsets into text.
func (p Prompt) FrameActs(service string) []reading.Act {
	var acts []reading.Act
	offset := 0
	for _, part := range p.Parts {
		for _, a := range part.Acts {
			if a.Service != service {
				continue
			}
			act := reading.Act{Act: a.Act, Slot: a.Slot}
			for _, v := range a.Values {
				m := reading.Mention{Value: v, P: 1}
				if start, end := english.Find(part.Text, v); end > start {
					m.Start, m.End = offset+start, offset+end
				}
				act.Values = append(act.Values, m)
			}
			acts = append(acts, act)
		}
		offset += len(part.Text) + 1
	}
	return acts
}

// OfferedIntent returns the intent that the system proposed to the service read, or "".
func (p Prompt) OfferedIntent(r reading.Reading) string {
	for _, a := range slices.Concat(p.FrameActs(r.Service), r.System) {
		if a.Act == reading.OfferIntent && len(a.Values) > 0 {
			return a.Values[0].Value
		}
	}
	return ""
}

// Acts gathers a service's acts: those that are known, and those read from the
// text of the other parts. A part that is not a turn borrows the number of the
// user turn that answers it.
func (p Prompt) Acts(service string, read []reading.Act, userTurn int) []Said {
	var all []Said
	for _, a := range read {
		one := Said{Act: a.Act, Slot: a.Slot, Last: true}
		unknown := !p.Known()
		for _, m := range a.Values {
			i, start := p.locate(m)
			if i < 0 {
				continue
			}
			part := p.Parts[i]
			unknown, one.Last = part.Acts == nil, i == len(p.Parts)-1
			one.Options = append(one.Options, Option{m.Value, m.P, SourceSystem, Locate(part.Turn, part.Text, m.Value, start, start+m.End-m.Start)})
		}
		if unknown {
			all = append(all, one)
		}
	}
	for i, part := range p.Parts {
		for _, a := range part.Acts {
			if a.Service != service {
				continue
			}
			one := Said{Act: a.Act, Slot: a.Slot, Last: i == len(p.Parts)-1}
			for _, v := range a.Values {
				o := Option{v, 1, SourceSystem, Evidence{Turn: userTurn}}
				if part.Turn >= 0 {
					o.Evidence = Locate(part.Turn, part.Text, v, 0, 0)
				}
				one.Options = append(one.Options, o)
			}
			all = append(all, one)
		}
	}
	return all
}

// locate finds the part that a mention lies in, and its offset there.
func (p Prompt) locate(m reading.Mention) (index, start int) {
	start = m.Start
	for i, part := range p.Parts {
		if m.End > m.Start && start <= len(part.Text) {
			return i, start
		}
		start -= len(part.Text) + 1
	}
	return len(p.Parts) - 1, -1
}

// Locate turns byte offsets into Evidence. Where there are none, it looks for
// the value in the text.
func Locate(turn int, text, value string, start, end int) Evidence {
	if start < 0 || end <= start || end > len(text) {
		start, end = english.Find(text, value)
	}
	from := utf8.RuneCountInString(text[:start])
	return Evidence{Turn: turn, Start: from, End: from + utf8.RuneCountInString(text[start:end])}
}

// Plan is a Move with what is needed to understand the reply.
type Plan struct {
	Move
	Acts    []Act     `json:"acts,omitzero"`
	Choices []Goal    `json:"choices,omitzero"` // the values behind Options
	Call    *Call     `json:"call,omitzero"`    // what a confirmation puts to the user
	Narrows bool      `json:"narrows,omitzero"`
	Time    time.Time `json:"time,omitzero"` // when it was chosen
	// Deferred marks a confirmation of a call that the user has put off, or made conditional.
	Deferred bool `json:"deferred,omitzero"`

	Superseded bool `json:"superseded,omitzero"` // a system turn has followed it
	Unheard    bool `json:"unheard,omitzero"`
}

// YesOrNo reports whether yes and no are answers to the move.
func (m *Plan) YesOrNo() bool {
	switch m.Kind {
	case MoveConfirm, MoveOffer, MoveWarn:
		return true
	case MoveWait:
		return slices.ContainsFunc(m.Acts, func(a Act) bool { return a.Act == reading.ReqMore })
	case MoveClarify:
		return m.Slot == "" || len(m.Options) > 0
	}
	return m.Kind == MoveRequest && m.Slot == "" && len(m.Options) == 1
}
