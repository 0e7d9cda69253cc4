package tracker_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
	"pgregory.net/rapid"
)

var (
	theCard = regexp.MustCompile(`9988\W?7766`)
	dates   = []string{"2027-02-05", "2027-02-06"}
	// pools holds, by service, the values that random conversations use.
	pools = map[string]map[string][]string{
		"Kayaks":  {"lake": {"Coniston", "Zürich"}, "day": dates, "boat": {"Heron", "Otter"}, "paddlers": {"2", "9"}, "card": {"99887766"}},
		"Shuttle": {"stop": {"Quay St"}, "date": dates, "trailer": {"True", "False"}},
		"Locker":  {"date": dates, "size": {"small", "large"}},
	}
	intents = map[string][]string{"Kayaks": {"HireKayak", "FindKayak"}, "Shuttle": {"BookShuttle"}, "Locker": {"ReserveLocker"}}
)

func oneOf[T any](t *rapid.T, options ...T) T { return rapid.SampledFrom(options).Draw(t, "") }

// world plays a user and a host who follow the tracker's moves about half of
// the time, so that conversations get as far as executing.
type world struct {
	script   *trackertest.Script
	last     tracker.Move
	turns    int
	sentCard bool // so a tool can know it
	now      time.Time
}

func (w *world) user(text, spec string) tracker.Input {
	w.turns++
	text = fmt.Sprintf("🛶 %s (line %d)", text, w.turns)
	w.script.Teach(text, spec)
	return tracker.Input{Speaker: tracker.User, Text: text}
}

func (w *world) next(t *rapid.T) tracker.Input {
	service := oneOf(t, "Kayaks", "Shuttle", "Locker")
	cooperates := rapid.Bool().Draw(t, "cooperates")
	if cooperates && w.last.Service != "" {
		service = w.last.Service
	}
	slots := slices.Sorted(maps.Keys(pools[service]))
	slot := oneOf(t, slots...)
	if cooperates && pools[service][w.last.Slot] != nil {
		slot = w.last.Slot
	}
	value, other, at := oneOf(t, pools[service][slot]...), oneOf(t, pools[service][slot]...), "@"+service+"; "
	kind := oneOf(t, "whole", "whole", "value", "yes", "hedge", "echo", "reply", "odd", "confirm", "result", "edit", "fact", "host")
	if cooperates {
		kind = map[tracker.MoveKind]string{
			tracker.MoveConfirm: oneOf(t, "yes", "echo"), tracker.MoveExecute: "result", tracker.MoveRequest: "value",
			tracker.MoveClarify: oneOf(t, "reply", "yes", "value"), tracker.MoveOffer: oneOf(t, "yes", "echo"), tracker.MoveHandoff: "host",
		}[w.last.Kind]
	}
	switch kind {
	case "value":
		return w.user(value, at+slot+"="+value)
	case "yes":
		w.script.Teach("yes", "AFFIRM")
		return tracker.Input{Speaker: tracker.User, Text: "yes"}
	case "hedge":
		return w.user(oneOf(t, "yes if I can", "ok", "thanks"), "AFFIRM") // with more words, which nothing accounts for
	case "echo":
		return tracker.Input{Speaker: tracker.System, Text: w.last.Text}
	case "reply":
		return w.user("well", oneOf(t, "#1", "#2", "NEGATE", "SELECT", "REQUEST_ALTS", "AFFIRM_INTENT", "NOT_UNDERSTOOD", "CANCEL", ">NONE", "AFFIRM; NEGATE"))
	case "odd":
		return w.user(value+" or "+other, at+oneOf(t, slot+"="+value+"|"+other, slot+"="+value+"~0.5/"+other+"~0.5", slot+"!="+value,
			"*"+slot, "-"+slot, "^"+slot, "+"+slot, "?"+slot, "AFFIRM; "+slot+"="+value, "REQUEST_HUMAN", "GOODBYE"))
	case "confirm":
		in := tracker.Input{Speaker: tracker.System, Text: "Shall I go ahead?"}
		for _, slot := range slots[:rapid.IntRange(1, len(slots)).Draw(t, "named")] {
			act := oneOf(t, "CONFIRM", "CONFIRM", "CONFIRM", "OFFER", "NOTIFY_FAILURE")
			in.Acts = append(in.Acts, tracker.Act{Service: service, Act: act, Slot: slot, Values: []string{oneOf(t, pools[service][slot]...)}})
		}
		return in
	case "result":
		r := &tracker.Result{Action: oneOf(t, "call-1", "call-2", "call-3"), ValidFor: oneOf(t, 0, 90)}
		if w.last.Action != nil {
			r.Action = w.last.Action.ID
		}
		r.Status = oneOf(t, tracker.Succeeded, tracker.Succeeded, tracker.Failed, tracker.RolledBack)
		if r.Status == tracker.Failed && w.sentCard {
			r.Error = oneOf(t, "", "card 9988-7766 refused", "9988 7766?")
		}
		r.Items = oneOf(t, nil, []tracker.Item{{slot: value}}, []tracker.Item{{"boat": "Heron", "jetty": "Quay St"}, {"boat": "Otter"}})
		return tracker.Input{Result: r}
	case "edit":
		return tracker.Input{Edit: &tracker.Edit{Op: oneOf(t, tracker.EditSet, tracker.EditClear, tracker.EditUndo), Service: service, Slot: slot, Value: value}}
	case "fact":
		return tracker.Input{Facts: []tracker.Fact{{Service: service, Slot: slot, Value: value, ValidFor: oneOf(t, 0, 90)}}}
	case "host":
		return oneOf(t, tracker.Input{Control: tracker.ControlResume}, tracker.Input{Permissions: map[string]bool{"member": true}},
			tracker.Input{Permissions: map[string]bool{"member": false}}, tracker.Input{Channel: tracker.ChannelInterrupted},
			tracker.Input{Consent: map[string]bool{tracker.ConsentTranscript: true}})
	}
	text, spec := "", at+"INFORM_INTENT; >"+oneOf(t, intents[service]...)
	for _, slot := range slots {
		if rapid.IntRange(0, 3).Draw(t, "gives") < 3 {
			value := oneOf(t, pools[service][slot]...)
			text, spec = text+" "+value, spec+"; "+slot+"="+value
		}
	}
	return w.user(text, spec)
}

// auditor keeps its own account, from inputs and updates alone, of what the user has agreed to.
type auditor struct {
	said      bool
	put       map[string]map[string]string // by service, the values that the user has just been asked to confirm
	last      tracker.Move
	agreed    map[string]map[string]string // by action
	released  map[string]bool
	permitted bool
	knewCard  bool // it has been in the state, and not only in a turn that was misread
	texts     []string
}

func (a *auditor) check(t *rapid.T, in tracker.Input, u *tracker.Update) {
	if in.Speaker != "" {
		a.texts = append(a.texts, in.Text)
	}
	if granted, ok := in.Permissions["member"]; ok {
		a.permitted = granted
	}
	a.knewCard = a.knewCard || u.State["Kayaks"].Slots["card"].Value == "99887766"
	for _, c := range u.Changes {
		if c.New == string(tracker.Confirmed) {
			if in.Text != "yes" || a.put[c.Service] == nil {
				t.Fatalf("%s was confirmed by %+v, with nothing put to the user", c.Action, in)
			}
			a.agreed[c.Action] = a.put[c.Service]
		}
	}
	if u.Next.Kind == tracker.MoveExecute {
		a.checkRelease(t, u)
	}
	for service, goal := range u.State {
		for slot, v := range goal.Slots {
			a.checkTrace(t, service+"."+slot, v)
		}
	}
	if shown := asJSON(u.Next); theCard.MatchString(shown) && u.Next.Kind != tracker.MoveExecute && (u.Next.Action == nil || !u.Next.Action.Rollback) {
		t.Fatalf("the move shows a sensitive value: %s", shown)
	}

	putMove := func() {
		if a.put = map[string]map[string]string{}; a.last.Kind == tracker.MoveConfirm {
			a.put[a.last.Service] = maps.Clone(a.last.Action.Parameters)
			for slot, value := range a.last.Action.Parameters {
				shown := cmp.Or(map[string]string{"true": "yes", "false": "no"}[strings.ToLower(value)], value)
				if !strings.Contains(a.last.Text, slot+": "+shown) {
					t.Fatalf("%q does not state %s=%s", a.last.Text, slot, value)
				}
				if slot == "card" {
					a.put[a.last.Service][slot] = "99887766" // the one card, which a confirmation masks
				}
			}
		}
	}
	switch {
	case in.Channel != "":
		a.put = nil
	case in.Speaker == tracker.System && in.Acts == nil:
		putMove()
	case in.Speaker == tracker.System:
		a.put = map[string]map[string]string{in.Acts[0].Service: {}}
		for _, act := range in.Acts {
			if act.Act == "CONFIRM" {
				a.put[act.Service][act.Slot] = act.Values[0]
			}
		}
	default:
		if a.last = u.Next; a.said {
			putMove()
		} else if in.Speaker == tracker.User {
			a.put = nil
		}
	}
}

func (a *auditor) checkRelease(t *rapid.T, u *tracker.Update) {
	action := u.Next.Action
	if a.released[action.ID] || action.Key == "" {
		t.Fatalf("%s was released twice, or without a key", action.ID)
	}
	a.released[action.ID] = true
	if action.Permission != "" && !a.permitted {
		t.Fatalf("%s was released without its permission", action.ID)
	}
	for slot, value := range action.Parameters {
		v := u.State[action.Service].Slots[slot]
		if v.Stale || v.Conflict == tracker.ConflictInvalid || v.Conflict == tracker.ConflictContradicted || value != v.Value && value != v.Canonical {
			t.Fatalf("%s was released with %s=%s on %+v", action.ID, slot, value, v)
		}
		if agreed := a.agreed[action.ID][slot]; action.Transactional && agreed != value && agreed != v.Value {
			t.Fatalf("%s was released with %s=%s, and the user agreed to %v", action.ID, slot, value, a.agreed[action.ID])
		}
	}
}

func (a *auditor) checkTrace(t *rapid.T, name string, v tracker.Value) {
	e := v.Evidence
	if e.Turn == -1 && (v.Source == tracker.SourceHost || v.Source == tracker.SourceCarried) {
		return
	}
	if e.Turn < 0 || e.Turn >= len(a.texts) || e.Start > e.End || e.End > len([]rune(a.texts[e.Turn])) {
		t.Fatalf("%s traces to no turn: %+v", name, v)
	}
	if words := string([]rune(a.texts[e.Turn])[e.Start:e.End]); words != "" && !strings.EqualFold(words, v.Value) && v.Value != schemas.DontCare {
		t.Fatalf("%s is %q, and its evidence reads %q", name, v.Value, words)
	}
}

func asJSON(v any) string {
	encoded, err := json.Marshal(v)
	if err != nil {
		return err.Error()
	}
	return string(encoded)
}

func TestRandomConversations(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		must(t, seed.Value.Set("1"))
	}
	must(t, flag.Set("rapid.nofailfile", "true"))
	base, script := scripted(t)
	conversations, transactions, stale := 0, 0, 0
	rapid.Check(t, func(t *rapid.T) {
		conversations++
		audit := &auditor{said: rapid.Bool().Draw(t, "said"), agreed: map[string]map[string]string{}, released: map[string]bool{}}
		options := []tracker.Option{oneOf(t, nil, nil, tracker.WithFewQuestions(), tracker.WithoutRepair())}
		if audit.said {
			options = append(options, tracker.WithMovesSaid())
		}
		tr, err := base.ForServices(base.Services(), options...)
		must(t, err)
		w := &world{script: script, now: testTime}
		c, twin := tr.NewConversationWithID("x"), tr.NewConversationWithID("x")
		restoreAt := rapid.IntRange(1, 40).Draw(t, "restore at")
		for i := range 50 {
			in := w.next(t)
			w.now = w.now.Add(20 * time.Second)
			in.Time = w.now
			if i >= restoreAt && i%restoreAt == 0 && i/restoreAt <= 2 && twin.Len() > 0 {
				var log bytes.Buffer
				must(t, twin.Save(&log))
				twin, err = tr.Restore(&log)
				must(t, err)
			}
			// A write that fails first must leave no trace.
			full := errors.New("disk full")
			if i%5 == 0 {
				if _, err := twin.Record(t.Context(), in, func(tracker.Event, *tracker.Update) error { return full }); err == nil {
					t.Fatal("a failed write was not reported")
				}
			}
			u, err := c.Apply(t.Context(), in)
			if err != nil {
				// The twin skips what was refused, and must end up the same.
				if in.Speaker != "" || strings.Contains(err.Error(), "stage") || !errors.Is(err, tracker.ErrIllegal) && !errors.Is(err, tracker.ErrInvalid) {
					t.Fatalf("%s: %v", asJSON(in), err)
				}
				continue
			}
			t.Logf("%s\n\t%v => %v", asJSON(in), u.Changes, u.Next)
			again, err := twin.Apply(t.Context(), in)
			must(t, err)
			if asJSON(u) != asJSON(again) {
				t.Fatalf("the same inputs gave\n%s\nand\n%s", asJSON(u), asJSON(again))
			}
			audit.check(t, in, u)
			w.last = audit.last
			w.sentCard = w.sentCard || u.Next.Kind == tracker.MoveExecute && u.Next.Action.Parameters["card"] != ""
			if u.Next.Kind == tracker.MoveExecute && u.Next.Action.Transactional {
				transactions++
			}
			if slices.ContainsFunc(u.Changes, func(c tracker.Change) bool { return c.Kind == tracker.ChangeStale }) {
				stale++
			}
		}
		var log bytes.Buffer
		must(t, c.Save(&log))
		inspected, err := tracker.Inspect(&log)
		must(t, err)
		if want := asJSON(c.Snapshot()); want != asJSON(twin.Snapshot()) || want != asJSON(inspected) {
			t.Fatal("a restored conversation differs from the original")
		}
		if shown := asJSON(c.Handoff()) + asJSON(c.Snapshot().Masked()); audit.knewCard && theCard.MatchString(shown) {
			t.Fatalf("the handoff or the masked snapshot shows a sensitive value: %s", shown)
		}
	})
	t.Logf("%d transactions released, %d inputs made a value stale", transactions, stale)
	if 5*transactions < conversations || 10*stale < conversations {
		t.Error("the conversations are too shallow to show anything")
	}
}
