// Package evidence says whether a conversation supports the arguments of a call that someone else wrote.
//
// For each value it gathers claims: places where the user, a tool or the host gave that value or a
// rival. They come from the words themselves as well as from the model, so that a value which the
// model missed is found all the same. The latest claim that is firm decides.
package evidence

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// How far back a value is looked for.
const (
	maxTurnBytes   = 64 << 10
	maxOutputBytes = 2 << 20
)

// Record is what has been said and returned so far.
type Record struct {
	Turns   []state.Turn
	Outputs []Output
}

// Output is a tool's answer, a fact, or the host's instructions to its LLM.
type Output struct {
	// Turn is the number of the turn that came next.
	Turn         int
	Call         state.ToolCall
	Content      string
	Instructions bool
}

// Exchange is a user's turn, with what the system said before it.
type Exchange struct {
	Turn         int
	System, User string
	Time         time.Time
	// Reading is the model's, for the proposed tool alone. It may be zero.
	Reading reading.Reading
}

// Exchanges returns the latest exchanges, oldest first.
func (r Record) Exchanges() []Exchange {
	var all []Exchange
	for i, bytes := len(r.Turns)-1, 0; i >= 0 && bytes < maxTurnBytes; i-- {
		turn, last := r.Turns[i], len(all)-1
		switch bytes += len(turn.Text) + len(turn.Prompt) + 64; {
		case turn.Speaker == state.User:
			all = append(all, Exchange{Turn: turn.Turn, System: turn.Prompt, User: turn.Text, Time: turn.Time})
		case last >= 0 && len(all[last].System)+len(turn.Text) < state.MaxTurnBytes:
			all[last].System = strings.TrimSpace(turn.Text + " " + all[last].System)
		}
	}
	slices.Reverse(all)
	return all
}

// Case is a call, and all that it is held against.
type Case struct {
	// Service has the call's intent alone.
	Service   *schemas.Service
	Given     []schemas.Given
	Exchanges []Exchange
	Outputs   []Output
	// Tracked is the service's state, or nil, and Actions are the conversation's.
	Tracked *state.Service
	Actions []state.Call
	Order   values.Order
	Zone    *time.Location
}

// weigher is a Case being weighed.
type weigher struct {
	Case
	intent    *schemas.Intent
	args      []*argument
	documents []document
}

// argument is one value of the call. Each member of a list is one.
type argument struct {
	schemas.Given
	subject
	claims []claim
}

// A claim is a place where a value was given for an argument's slot.
type claim struct {
	// at is the exchange, or -1 for what holds from the start.
	at int
	values.Span
	// same says that it is the argument's value, and not a rival.
	same bool
	// refused says that the user turned it down.
	refused bool
	// firm says that a rival is surely meant for this slot, and byModel that the model says so.
	firm, byModel bool
	source        state.Source
	call          string
}

func (c claim) compare(d claim) int { return cmp.Or(c.at-d.at, c.Start-d.Start) }

// Weigh returns a finding for each of the case's Given, and then for each value that the user gave and the call lacks.
func Weigh(ctx context.Context, c Case) ([]state.SlotFinding, error) {
	w := &weigher{Case: c, intent: &c.Service.Intents[0]}
	w.readOutputs()
	for _, g := range c.Given {
		for _, value := range g.Values {
			a := &argument{Given: g, subject: w.subjectOf(g.Slot, value)}
			for at := range w.Exchanges {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				a.claims = append(a.claims, w.said(a, at)...)
			}
			w.args = append(w.args, a)
		}
	}
	claims := map[*argument][]claim{}
	for _, a := range w.args {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		claims[a] = slices.Concat(w.own(a), w.returned(a), w.accepted(a), w.tracked(a))
		slices.SortStableFunc(claims[a], claim.compare)
	}
	var findings []state.SlotFinding
	for _, g := range c.Given {
		f := state.Finding{Status: state.Missing}
		for _, a := range w.args {
			if a.Path == g.Path && a.Slot == g.Slot && (f.Status == state.Missing || f.Status == state.Supported) {
				f = w.decide(a, claims[a])
			}
		}
		findings = append(findings, state.SlotFinding{Finding: f, Path: g.Path, Slot: g.Slot})
	}
	return append(findings, w.leftOut()...), nil
}

// decide goes by the last claim of the value, unless a rival has replaced it since.
func (w *weigher) decide(a *argument, claims []claim) state.Finding {
	if t := w.Tracked; t != nil && t.Valid[a.Slot] != nil && !slices.ContainsFunc(t.Valid[a.Slot], func(v string) bool { return w.means(a, v) }) {
		return state.Finding{Status: state.Contradicted, Source: state.SourceHost}
	}
	last := -1
	for i, c := range claims {
		if c.same {
			last = i
		}
	}
	if last >= 0 && claims[last].refused {
		return w.finding(state.Contradicted, claims[last])
	}
	for i := len(claims) - 1; i > last; i-- {
		if c := claims[i]; !c.refused && (last < 0 && c.firm || last >= 0 && w.replaces(a, c, claims[last])) {
			return w.finding(state.Contradicted, c)
		}
	}
	_, optional := w.intent.Optional[a.Slot]
	switch fallback := w.intent.Optional[a.Slot]; {
	case last >= 0 && !w.spent(a, claims[last]):
		return w.finding(state.Supported, claims[last])
	case state.IsDefault(w.intent, a.Slot, a.Values), optional && !a.slot.List && fallback != schemas.DontCare && w.means(a, fallback),
		optional && fallback == schemas.DontCare && a.class == flag && !a.on:
		return state.Finding{Status: state.Supported, Source: state.SourceDefault}
	}
	return state.Finding{Status: state.Unsupported}
}

func (w *weigher) finding(status state.Standing, c claim) state.Finding {
	f := state.Finding{Status: status, Source: c.source, Call: c.call}
	if c.at >= 0 && c.at < len(w.Exchanges) {
		x := w.Exchanges[c.at]
		f.Evidence = new(state.Locate(x.Turn, x.User, "", c.Start, c.End))
	}
	return f
}

// replaces reports whether a later rival takes the place of a value, and does not stand beside it.
func (w *weigher) replaces(a *argument, rival, value claim) bool {
	if rival.at < 0 || rival.at >= len(w.Exchanges) {
		return rival.firm
	}
	text, from := w.Exchanges[rival.at].User, 0
	if rival.at == value.at {
		from = min(value.End, rival.Start)
	}
	corrects := correction.MatchString(text[from:rival.Start]) || correctionAfter.MatchString(text[rival.End:])
	switch {
	case a.slot.List && rival.source == state.SourceUser: // a member that the list lacks
		return rival.firm && (rival.byModel || a.class != name)
	case rival.at == value.at:
		corrects = corrects || becomes.MatchString(text[from:rival.Start]) && correction.MatchString(text[:from])
		return corrects && (rival.firm || a.class != choice)
	case addition.MatchString(text) && !corrects && value.at >= 0 && a.class == code:
		return false
	}
	if value.at >= 0 && value.at < len(w.Exchanges) && a.class == typed && !pointer.MatchString(text) {
		// A later figure that is written like this one, and that nothing else in the call accounts for.
		was, now := w.Exchanges[value.at].User[value.Start:value.End], text[rival.Start:rival.End]
		corrects = corrects || figures.ReplaceAllString(was, "0") == figures.ReplaceAllString(now, "0")
	}
	return rival.firm || corrects && value.at >= 0
}

// tracked returns what the state holds for the slot: a value that the host set, or that the user pointed back to.
func (w *weigher) tracked(a *argument) []claim {
	var claims []claim
	for _, r := range w.open() {
		g, held := r.Goals[a.Slot]
		same := w.means(a, cmp.Or(g.Canonical, g.Text)) || slices.ContainsFunc(g.Canonicals, func(v string) bool { return w.means(a, v) })
		at := slices.IndexFunc(w.Exchanges, func(x Exchange) bool { return x.Turn >= g.Evidence.Turn })
		switch {
		case !held || g.Stale || a.Item > 0 || r.Items != nil:
		case g.Source == state.SourceHost && !r.Made:
			claims = append(claims, claim{at: len(w.Exchanges), same: same, firm: true, source: state.SourceHost})
		case same && g.Source == state.SourceCarried && at >= 0:
			claims = append(claims, claim{at: at, same: true, source: state.SourceCarried})
		}
	}
	return claims
}

// open returns the tracker's open requests for the call's intent.
func (w *weigher) open() []*state.Request {
	if w.Tracked == nil {
		return nil
	}
	return slices.DeleteFunc(w.Tracked.All(), func(r *state.Request) bool { return r.Task != w.intent.Name || r.Status != state.RequestOpen })
}

// spent reports whether the user gave a value for an earlier call of the tool, and has since asked for another without it.
func (w *weigher) spent(a *argument, c claim) bool {
	i := -1
	for j, call := range w.Actions {
		g := call.Values[a.Slot]
		if call.Intent == w.intent.Name && call.Transactional && call.Status == state.Succeeded && call.Confirmation != nil &&
			(w.means(a, cmp.Or(g.Canonical, g.Text)) || slices.ContainsFunc(g.Canonicals, func(v string) bool { return w.means(a, v) })) {
			i = j
		}
	}
	if i < 0 || c.at < 0 || c.at >= len(w.Exchanges) || w.Exchanges[c.at].Turn > w.Actions[i].Confirmation.Turn || !a.slot.List {
		return false
	}
	return slices.ContainsFunc(w.Exchanges, func(x Exchange) bool { return x.Turn > w.Actions[i].Confirmation.Turn }) &&
		!slices.ContainsFunc(w.Exchanges, func(x Exchange) bool {
			return x.Turn > w.Actions[i].Confirmation.Turn && repetition.MatchString(x.User)
		})
}

// leftOut finds the optional values that the user gave and the call lacks. Both readings of the turn must have them.
func (w *weigher) leftOut() []state.SlotFinding {
	var findings []state.SlotFinding
	open := w.open()
	if len(open) != 1 || !w.intent.Transactional {
		return nil
	}
	for _, slot := range state.SortedKeys(w.intent.Optional) {
		g := open[0].Goals[slot]
		at := slices.IndexFunc(w.Exchanges, func(x Exchange) bool { return x.Turn == g.Evidence.Turn })
		if g.Source != state.SourceUser || g.Text == schemas.DontCare || g.P < sure || at < 0 || w.intent.ItemList(slot) != "" || w.intent.Arguments[slot].Type == "none" ||
			slices.ContainsFunc(w.Given, func(given schemas.Given) bool { return given.Slot == slot }) {
			continue
		}
		a := &argument{Given: schemas.Given{Slot: slot, Values: []string{cmp.Or(g.Canonical, g.Text)}}, subject: w.subjectOf(slot, cmp.Or(g.Canonical, g.Text))}
		if state.IsDefault(w.intent, slot, a.Values) || a.class == flag && !a.on && w.intent.Optional[slot] == schemas.DontCare || a.class == prose {
			continue
		}
		for _, c := range w.said(a, at) {
			if c.same && c.byModel && !c.refused && c.End > c.Start && w.holder(a, c) == nil {
				path := strings.Join(w.intent.Arguments[slot].Path, ".")
				findings = append(findings, state.SlotFinding{Finding: w.finding(state.Missing, c), Path: cmp.Or(path, slot), Slot: slot})
				break
			}
		}
	}
	return findings
}
