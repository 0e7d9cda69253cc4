package rules

import (
	"maps"
	"slices"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// report takes the result of an action.
func (s *step) report(r *state.Result) error {
	a := s.Find(func(a *state.Call) bool { return a.ID == r.Action })
	if a == nil {
		return state.Illegal("a result for the unknown action %q", r.Action)
	}
	sv := s.Services[a.Service]
	if r.Slot != "" && sv.Schema.Slot(r.Slot) == nil {
		return state.Invalid("service %q has no slot %q", a.Service, r.Slot)
	}
	status := r.Status
	if status == "" {
		if status = state.Succeeded; r.Error != "" {
			status = state.Failed
		}
	}
	if allowed := status == state.RolledBack && a.MayHaveRun() || status != state.RolledBack && (a.Status == state.Released || a.Presumed); !allowed {
		return state.Illegal("action %s is %s and cannot become %s", a.ID, a.Status, status)
	}
	earlier := a.Request != sv.ID && !s.Ev.Version1
	defer sv.Swap(a.Request)()
	if earlier && a.Transactional && !a.Rollback {
		s.Say(wording.AboutEarlier(sv, a))
	}
	a.Presumed, a.Error = false, r.Error
	s.SetStatus(a, status)
	if status == state.RolledBack {
		s.Say(wording.Undone)
		if intent := sv.Working(); intent != nil && a.SameCall(new(sv.Call(intent))) && sv.Ready(intent) {
			sv.Idle = true // nothing replaces it
		}
		return nil
	}
	if s.Find(func(b *state.Call) bool {
		return b.Service == a.Service && (b.Request == sv.ID || s.Ev.Version1) && b.Key != ""
	}) == a {
		sv.Results = state.Results{Action: a.ID, Event: s.Events, Count: len(r.Items), Expires: state.Expiry(s.Now, r.ValidFor), Narrowed: sv.Results.Narrowed, Items: []state.Item{}}
		for _, item := range r.Items[:min(len(r.Items), state.MaxItems)] {
			slots, fields := sv.Split(sv.Schema.Intent(a.Intent), item)
			if s.Ev.Version1 {
				slots = maps.Clone(item)
				maps.DeleteFunc(slots, func(slot, v string) bool { return sv.Schema.Slot(slot) == nil || v == "" })
			}
			sv.Results.Items, sv.Results.Fields = append(sv.Results.Items, slots), append(sv.Results.Fields, fields)
		}
	}
	if status == state.Failed {
		if earlier && a.Transactional {
			s.Say(wording.NotDone)
		}
		s.failed(sv, a, r)
		return nil
	}
	sv.Failures = 0
	if a.Transactional && !a.Rollback {
		s.Say(wording.Outcome(sv, a))
		if sv.Results.Action == a.ID && len(sv.Results.Items) > 0 {
			s.record(sv, a, sv.Results.Items[0])
		}
	}
	return nil
}

// record compares what a transaction did with what was asked for.
func (s *step) record(sv *state.Service, a *state.Call, item state.Item) {
	s.keepFacts(sv, item)
	values := maps.Clone(a.Values)
	for _, slot := range state.SortedKeys(item) {
		if g, asked := values[slot]; asked && !s.Means(sv, slot, item[slot], g) && !s.Settings.NoRepair && !a.Closed && a.Request == sv.ID {
			sv.Facts[slot] = state.KnownFact{Fact: state.Fact{Service: sv.Name(), Slot: slot, Value: item[slot], Source: a.ID, Time: s.Now}}
			s.contradict(sv, sv.Facts[slot].Fact)
			// From here on the action stands for what was done.
			m := s.Interpret(sv, slot, item[slot])
			values[slot] = state.Goal{Option: state.Option{Text: m.Text}, Canonical: m.Canonical}
		}
	}
	a.Values = values
}

func (s *step) keepFacts(sv *state.Service, item state.Item) {
	r := sv.Results
	for slot, value := range item {
		f := state.Fact{Service: sv.Name(), Slot: slot, Value: value, Source: r.Action, Time: s.Now}
		if !r.Expires.IsZero() {
			f.ValidFor = max(1, int(r.Expires.Sub(s.Now)/time.Second))
		}
		if sv.Schema.Slot(slot) != nil && !sv.Facts[slot].Standing {
			sv.Facts[slot] = state.KnownFact{Fact: f}
		}
	}
}

// failed turns a failure that one value caused into a question about that value.
func (s *step) failed(sv *state.Service, a *state.Call, r *state.Result) {
	if sv.Failures++; sv.Failures >= maxFailures && s.Handoff == "" && !s.Settings.NoRepair {
		s.Handoff = "the call to " + a.Intent + " keeps failing"
	}
	if sv.Results.Action != a.ID {
		return
	}
	slot := r.Slot
	if slot == "" {
		var differing []string
		for _, item := range sv.Results.Items {
			differing = append(differing, s.Differences(sv, a, item)...)
		}
		if differing = state.Unique(differing); len(differing) == 1 {
			slot = differing[0]
		}
	}
	g, sent := a.Values[slot]
	if !sent || !g.Same(sv.Goals[slot]) {
		return
	}
	is := state.Issue{Kind: state.ConflictInvalid, Detail: "is not possible"}
	if r.Error != "" {
		is.Detail += " (" + r.Error + ")"
	}
	for _, item := range sv.Results.Items {
		text := item[slot]
		if text != "" && !s.Means(sv, slot, text, g) && !slices.Contains(state.Texts(is.Options), text) && len(is.Options) < maxAlternates {
			is.Options = append(is.Options, state.FromHost(text))
		}
	}
	s.raise(sv, slot, is)
}

// learn takes a fact from the host.
func (s *step) learn(f state.Fact) {
	sv := s.Services[f.Service]
	if f.Time.IsZero() {
		f.Time = s.Now
	}
	sv.Facts[f.Slot] = state.KnownFact{Fact: f, Standing: true}
	s.candidate(sv, f.Slot, state.FromHost(f.Value))
	switch g, filled := sv.Goals[f.Slot]; {
	case !filled || g.Text == schemas.DontCare:
	case s.Means(sv, f.Slot, f.Value, g):
		g.Expires = f.Expires()
		sv.Goals[f.Slot] = g
		if kind := sv.Issues[f.Slot].Kind; !s.Expired(g.Expires) && (kind == state.ConflictExpired || kind == state.ConflictContradicted && !g.Stale) {
			s.Change(sv, state.Change{Kind: state.ChangeSettle, Slot: f.Slot, New: g.Text})
			g.Stale = false
			sv.Goals[f.Slot] = g
			delete(sv.Issues, f.Slot)
		}
	case !s.Expired(f.Expires()):
		s.contradict(sv, f)
		s.Prompt.Outdated = true
	}
}

func (s *step) contradict(sv *state.Service, f state.Fact) {
	if g, filled := sv.Goals[f.Slot]; filled && sv.Issues[f.Slot].Kind != state.ConflictInvalid {
		s.raise(sv, f.Slot, state.Issue{Kind: state.ConflictContradicted, Detail: f.Source,
			Options: []state.Option{g.Option, state.FromHost(f.Value)}})
	}
}

// presumeOutcome follows a host that announces results in its own turns and
// does not report them.
func (s *step) presumeOutcome(x *exchange) {
	if len(x.system) == 0 || x.prompt.Last().Move != nil {
		return
	}
	a := s.Find(func(a *state.Call) bool {
		return a.Service == x.sv.Name() && (a.Request == x.sv.ID || s.Ev.Version1) && a.Status == state.Released
	})
	switch {
	case a == nil:
		if intent := x.sv.Working(); intent != nil && intent.Transactional && x.systemDid(reading.NotifySuccess) {
			x.sv.Idle, x.sv.Announced = true, !s.Ev.Version1 && !s.made(&x.sv.Request) || x.sv.Announced
		}
	case x.systemDid(reading.NotifyFailure):
		a.Presumed = true
		s.SetStatus(a, state.Failed)
	case x.systemDid(reading.NotifySuccess), !a.Transactional && x.systemDid(reading.Offer):
		a.Presumed = true
		s.SetStatus(a, state.Succeeded)
	}
}
