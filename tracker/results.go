package tracker

import (
	"maps"
	"slices"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// results is what a service's latest call returned, and how far the user has
// come in looking through it.
type results struct {
	action   string
	items    []Item
	count    int
	at       int // the item on offer
	expires  time.Time
	chosen   bool // the user took it
	narrowed bool // a question to narrow the search has been asked
}

// fact is the latest Fact about a slot.
type fact struct {
	Fact
	// standing marks a fact that holds whatever the user picks, unlike one about a result.
	standing bool
}

// report takes the result of an action.
func (s *step) report(r *Result) error {
	a := s.find(func(a *action) bool { return a.ID == r.Action })
	if a == nil {
		return illegal("a result for the unknown action %q", r.Action)
	}
	sv := s.services[a.Service]
	if r.Slot != "" && sv.schema.Slot(r.Slot) == nil {
		return invalid("service %q has no slot %q", a.Service, r.Slot)
	}
	status := r.Status
	if status == "" {
		if status = Succeeded; r.Error != "" {
			status = Failed
		}
	}
	if allowed := status == RolledBack && a.mayHaveRun() || status != RolledBack && (a.Status == Released || a.presumed); !allowed {
		return illegal("action %s is %s and cannot become %s", a.ID, a.Status, status)
	}
	a.presumed, a.Error = false, r.Error
	s.setStatus(a, status)
	if status == RolledBack {
		s.say("The earlier request has been undone.")
		if intent := sv.working(); intent != nil && a.sameCall(new(sv.call(intent))) && sv.ready(intent) {
			sv.idle = true // nothing replaces it
		}
		return nil
	}
	if s.find(func(b *action) bool { return b.Service == a.Service && b.Key != "" }) == a {
		sv.results = results{action: a.ID, count: len(r.Items), expires: expiry(s.now, r.ValidFor), narrowed: sv.results.narrowed, items: []Item{}}
		for _, item := range r.Items[:min(len(r.Items), maxItems)] {
			item = maps.Clone(item)
			maps.DeleteFunc(item, func(slot, v string) bool { return sv.schema.Slot(slot) == nil || v == "" })
			sv.results.items = append(sv.results.items, item)
		}
	}
	if status == Failed {
		s.failed(sv, a, r)
		return nil
	}
	sv.failures = 0
	if a.Transactional && !a.Rollback {
		s.say("That is done.")
		if sv.results.action == a.ID && len(sv.results.items) > 0 {
			s.record(sv, a, sv.results.items[0])
		}
	}
	return nil
}

// record compares what a transaction did with what was asked for.
func (s *step) record(sv *service, a *action, item Item) {
	s.keepFacts(sv, item)
	values := maps.Clone(a.values)
	for _, slot := range sortedKeys(item) {
		if g, asked := values[slot]; asked && !s.means(sv, slot, item[slot], g) && !s.settings.NoRepair && !a.closed {
			sv.facts[slot] = fact{Fact: Fact{Service: sv.name(), Slot: slot, Value: item[slot], Source: a.ID, Time: s.now}}
			s.contradict(sv, sv.facts[slot].Fact)
			// From here on the action stands for what was done.
			m := s.interpret(sv, slot, item[slot])
			values[slot] = goal{option: option{text: m.text}, canonical: m.canonical}
		}
	}
	a.values = values
}

func (s *step) keepFacts(sv *service, item Item) {
	r := sv.results
	for slot, value := range item {
		f := Fact{Service: sv.name(), Slot: slot, Value: value, Source: r.action, Time: s.now}
		if !r.expires.IsZero() {
			f.ValidFor = max(1, int(r.expires.Sub(s.now)/time.Second))
		}
		if sv.schema.Slot(slot) != nil && !sv.facts[slot].standing {
			sv.facts[slot] = fact{Fact: f}
		}
	}
}

// failed turns a failure that one value caused into a question about that value.
func (s *step) failed(sv *service, a *action, r *Result) {
	if sv.failures++; sv.failures >= maxFailures && s.handoff == "" && !s.settings.NoRepair {
		s.handoff = "the call to " + a.Intent + " keeps failing"
	}
	if sv.results.action != a.ID {
		return
	}
	slot := r.Slot
	if slot == "" {
		var differing []string
		for _, item := range sv.results.items {
			differing = append(differing, s.differences(sv, a, item)...)
		}
		if differing = unique(differing); len(differing) == 1 {
			slot = differing[0]
		}
	}
	g, sent := a.values[slot]
	if !sent || !g.same(sv.goals[slot]) {
		return
	}
	is := issue{kind: ConflictInvalid, detail: "is not possible"}
	if r.Error != "" {
		is.detail += " (" + sv.scrub(r.Error) + ")"
	}
	for _, item := range sv.results.items {
		text := item[slot]
		if text != "" && !s.means(sv, slot, text, g) && !slices.Contains(texts(is.options), text) && len(is.options) < maxAlternates {
			is.options = append(is.options, option{text, 1, SourceHost, Evidence{Turn: -1}})
		}
	}
	s.raise(sv, slot, is)
}

// differences lists the parameters for which an item has another value.
func (s *step) differences(sv *service, a *action, item Item) []string {
	return slices.DeleteFunc(sortedKeys(item), func(slot string) bool {
		g, sent := a.values[slot]
		return !sent || s.means(sv, slot, item[slot], g)
	})
}

// learn takes a fact from the host.
func (s *step) learn(f Fact) {
	sv := s.services[f.Service]
	if f.Time.IsZero() {
		f.Time = s.now
	}
	sv.facts[f.Slot] = fact{f, true}
	s.candidate(sv, f.Slot, option{f.Value, 1, SourceHost, Evidence{Turn: -1}})
	switch g, filled := sv.goals[f.Slot]; {
	case !filled || g.text == schemas.DontCare:
	case s.means(sv, f.Slot, f.Value, g):
		g.expires = f.expires()
		sv.goals[f.Slot] = g
		if kind := sv.issues[f.Slot].kind; !s.expired(g.expires) && (kind == ConflictExpired || kind == ConflictContradicted && !g.stale) {
			s.change(sv, Change{Kind: ChangeSettle, Slot: f.Slot, New: g.text})
			g.stale = false
			sv.goals[f.Slot] = g
			delete(sv.issues, f.Slot)
		}
	case !s.expired(f.expires()):
		s.contradict(sv, f)
		s.prompt.outdated = true
	}
}

func (s *step) contradict(sv *service, f Fact) {
	if g, filled := sv.goals[f.Slot]; filled && sv.issues[f.Slot].kind != ConflictInvalid {
		s.raise(sv, f.Slot, issue{kind: ConflictContradicted, detail: f.Source,
			options: []option{g.option, {f.Value, 1, SourceHost, Evidence{Turn: -1}}}})
	}
}

// presumeOutcome follows a host that announces results in its own turns and
// does not report them.
func (s *step) presumeOutcome(x *exchange) {
	if len(x.system) == 0 || x.prompt.last().move != nil {
		return
	}
	a := s.find(func(a *action) bool { return a.Service == x.sv.name() && a.Status == Released })
	switch {
	case a == nil:
		if intent := x.sv.working(); intent != nil && intent.Transactional && x.systemDid(reading.NotifySuccess) {
			x.sv.idle = true
		}
	case x.systemDid(reading.NotifyFailure):
		a.presumed = true
		s.setStatus(a, Failed)
	case x.systemDid(reading.NotifySuccess), !a.Transactional && x.systemDid(reading.Offer):
		a.presumed = true
		s.setStatus(a, Succeeded)
	}
}

// browse moves through a search's results as the user takes or declines them.
func (s *step) browse(x *exchange) {
	sv, r := x.sv, &x.sv.results
	offered := x.systemDid(reading.Offer)
	searching := sv.working() != nil && !sv.working().Transactional
	changed := searching && slices.ContainsFunc(s.changes, func(c Change) bool {
		return c.Service == sv.name() && c.Source == SourceUser && sv.working().Takes(c.Slot) && !sv.goals[c.Slot].selected
	})
	switch {
	case x.asked != nil && x.asked.Kind == MoveOffer && x.systemDid(reading.OfferIntent):
		sv.idle = sv.idle || x.did(reading.Negate) && !x.changesAny()
		if x.did(reading.RequestAlts) {
			r.at, r.chosen, sv.idle = r.at+1, false, false
		}
	case changed:
	case x.did(reading.RequestAlts), offered && x.did(reading.Negate) && !x.did(reading.Select):
		if searching {
			r.at, r.chosen, sv.idle, s.progress = r.at+1, false, false, true
		}
	case x.did(reading.Select) && len(sv.offers) > 0, offered && (x.did(reading.Affirm) || x.did(reading.ThankYou) && sv.followUp() == nil):
		r.chosen, s.progress = true, true
		if r.at < len(r.items) {
			s.keepFacts(sv, r.items[r.at])
		}
		s.keepOffered(x)
	}
	if x.asked != nil && x.asked.narrows {
		r.narrowed, s.progress = true, true
	}
}

// keepOffered takes, from an offer of the tracker's own that the user chose, all
// that the transaction can use: who said yes to a named person expects that person.
func (s *step) keepOffered(x *exchange) {
	next := x.sv.followUp()
	if x.asked == nil || x.asked.Kind != MoveOffer || next == nil {
		return
	}
	for _, a := range x.system {
		if _, filled := x.sv.goals[a.slot]; a.last && a.act == reading.Offer && !filled && next.Takes(a.slot) {
			s.accept(x, a.slot, x.sv.offers[a.slot], max(x.UserActs[reading.Select], x.UserActs[reading.Affirm]))
		}
	}
	x.sv.results.chosen = true
}

// followUp returns the transaction that the latest offers lead to, or nil.
func (sv *service) followUp() *schemas.Intent {
	var item Item
	if r := sv.results; r.at < len(r.items) {
		item = r.items[r.at]
	}
	for i, intent := range sv.schema.Intents {
		if intent.Transactional && slices.ContainsFunc(intent.Required, func(slot string) bool {
			_, offered := sv.offers[slot]
			return offered || item[slot] != ""
		}) {
			return &sv.schema.Intents[i]
		}
	}
	return nil
}

// answerRequests tells the user what is known about the slots that they asked for.
func (s *step) answerRequests(sv *service) {
	for _, slot := range sv.requested {
		var value string
		f, known := sv.facts[slot]
		switch r := sv.results; {
		case r.at < len(r.items) && r.items[r.at][slot] != "" && !s.expired(r.expires):
			value = r.items[r.at][slot]
		case known && !s.expired(f.expires()):
			value = f.Value
		default:
			value = sv.goals[slot].text
		}
		if value == "" {
			s.say("I do not have the %s.", sv.label(slot))
		} else {
			s.say("The %s is %s.", sv.label(slot), sv.show(slot, value))
		}
	}
}
