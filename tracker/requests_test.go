package tracker_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func deli(t testing.TB) (*tracker.Conversation, *trackertest.Script) {
	base, script := scripted(t, tracker.WithMovesSaid())
	return withDeli(t, base).NewConversation(), script
}

func listed(u *tracker.Update) (text string) {
	for _, r := range u.Requests {
		text += fmt.Sprintf("%s %s %s %v %s; ", r.ID, r.Intent, r.Status, r.Waiting, r.Slots["ticket"].Value)
	}
	return text
}

func TestUpdatesListOpenAndChangedRequests(t *testing.T) {
	c, script := deli(t)
	expect := func(u *tracker.Update, want string) {
		t.Helper()
		if got := listed(u); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect(say(t, c, script, "cancel T1 and T2", ">Cancel; ticket=T1|T2"), "r1 Cancel open false T1; r2 Cancel open true T2; ")
	call := say(t, c, script, "yes", "AFFIRM").Next.Action
	u, err := c.Report(t.Context(), tracker.Result{Action: call.ID, Items: []tracker.Item{{"progress": "stopped"}}})
	must(t, err)
	expect(u, "r1 Cancel done false T1; r2 Cancel open false T2; ")
	expect(say(t, c, script, "never mind", "CANCEL"), "r2 Cancel dropped false T2; ")
	expect(say(t, c, script, "thanks", "THANK_YOU"), "")

	want := []reading.Earlier{
		{Service: "Deli", Slot: "ticket", Value: "T2", Held: true}, {Service: "Deli", Slot: "progress", Value: "stopped"},
		{Service: "Deli", Slot: "ticket", Value: "T1", Held: true},
	}
	if f := script.Frames()[0]; call.Request != "r1" || f.Task != "Cancel" || f.Finished || !slices.Equal(f.Earlier, want) {
		t.Errorf("the call is for %q, and the last frame is %+v", call.Request, f)
	}
}

func TestItemsBecomeAnArray(t *testing.T) {
	c, script := deli(t)
	say(t, c, script, "egg on rye and tuna on white, tomorrow", ">Order; filling=egg; bread=rye; day=tomorrow; &+; filling=tuna; bread=white")
	u := say(t, c, script, "yes", "AFFIRM")
	const want = `[{"day":"2027-01-05"},[{"parameters":{"bread":"rye","filling":"egg"}},{"parameters":{"bread":"white","filling":"tuna"}}]]`
	if got := asJSON([]any{u.Next.Action.Parameters, u.Next.Action.Items}); got != want || u.Requests[0].Items[0]["filling"].Value != "egg" {
		t.Errorf("got %s and %s", got, asJSON(u.Requests))
	}
	if say(t, c, script, "thanks", "THANK_YOU"); !script.Frames()[0].Finished {
		t.Error("the frame does not say that the call has been made")
	}
}

func TestNothingPastTheLimitIsDroppedUnsaid(t *testing.T) {
	const n = tracker.MaxRequests + 3
	for _, spec := range []string{
		">Cancel; ticket=T1" + strings.Repeat("; &; >Cancel; ticket=T1", n-1),
		">Order; filling=egg" + strings.Repeat("; &+; filling=egg", n-1),
	} {
		c, script := deli(t)
		u := say(t, c, script, "T1 egg", spec)
		if held := max(len(u.Requests), len(u.Requests[0].Items)); held != tracker.MaxRequests || !strings.Contains(u.Next.Text, "left out the last 3") {
			t.Errorf("%d are held, and the reply is %q", held, u.Next.Text)
		}
	}
}

func TestFinishedRequestsDoNotMakeEventsGrow(t *testing.T) {
	c, script := deli(t)
	size := func(rounds int) int {
		var before, after bytes.Buffer
		for i := range rounds {
			if i == rounds-1 {
				must(t, c.Save(&before))
			}
			say(t, c, script, "tip Ana 5", "ANOTHER; >Tip; payee=Ana; amount=5")
			_, err := c.Report(t.Context(), tracker.Result{Action: say(t, c, script, "yes", "AFFIRM").Next.Action.ID})
			must(t, err)
		}
		must(t, c.Save(&after))
		return after.Len() - before.Len()
	}
	if early, late := size(40), size(80); late > early*103/100 {
		t.Errorf("a request's events went from %d to %d bytes", early, late)
	}
}

var requestSeeds = flag.Int("request-seeds", 20, "how many random conversations of requests to hold")

// Whatever is asked in whatever order, a call is what was just confirmed, no request is
// carried out twice, and no request that is open is left without a move.
func TestRandomRequests(t *testing.T) {
	specs := []string{
		">Cancel; ticket=T1", ">Cancel; ticket=T1|T2", "ANOTHER; ticket=T2", ">Track; ticket=T2", ">Track", ">Tip; payee=Ana; amount=5", "amount=6; CORRECT",
		">Order; filling=egg; bread=rye; day=tomorrow", "ANOTHER; filling=tuna", "bread=white", "filling!=egg", "sides+=olives", "!day", "day=tomorrow",
		">Tip; payee=Ana; &; >Order; filling=egg; &+; filling=tuna; &; @Locker; >ReserveLocker", ">Cancel/Track; ticket=T1", "#1", "CANCEL", "NEGATE",
		"THANK_YOU; INFORM_INTENT", "INFORM_INTENT; ^payee", "GREET", "ASK_TASK", ">NONE", "ANOTHER", "ABOUT_FINISHED; >Tip",
	}
	released := 0
	for seed := range uint64(*requestSeeds) {
		random := rand.New(rand.NewPCG(seed, 0))
		c, script := deli(t)
		u, made := &tracker.Update{}, map[string]bool{}
		for range 30 {
			last := u.Next
			var err error
			switch follows := random.IntN(4) > 0; {
			case last.Kind == tracker.MoveHandoff:
				u, err = c.Apply(t.Context(), tracker.Input{Control: tracker.ControlResume})
			case follows && last.Action != nil && last.Action.Status == tracker.Released:
				u, err = c.Report(t.Context(), tracker.Result{Action: last.Action.ID, Items: []tracker.Item{{"progress": "ready"}}})
			case last.Action != nil && last.Action.Rollback:
				made[last.Action.Request] = false
				u, err = c.Report(t.Context(), tracker.Result{Action: last.Action.ID, Status: tracker.RolledBack})
			case follows && last.Kind == tracker.MoveConfirm:
				u = say(t, c, script, "yes", "AFFIRM")
			default:
				u = say(t, c, script, "Ana 5 6 egg tuna rye white olives tomorrow T1 and T2", specs[random.IntN(len(specs))])
			}
			must(t, err)
			if a := u.Next.Action; u.Next.Kind == tracker.MoveExecute && a.Transactional {
				if last.Kind != tracker.MoveConfirm || last.Action.ID != a.ID || made[a.Request] && !strings.Contains(last.Text, "replaces") {
					t.Fatalf("seed %d: %s was released after %v", seed, asJSON(a), last)
				}
				made[a.Request], released = true, released+1
			}
			for _, r := range u.Requests {
				if u.Next.Kind == tracker.MoveWait && u.Next.Action == nil && r.Status == tracker.RequestOpen && r.Intent != "Track" &&
					!slices.ContainsFunc(c.Snapshot().Actions, func(a tracker.Action) bool { return a.Status == tracker.Released && a.Intent == r.Intent }) {
					t.Fatalf("seed %d: %s is open, and the move is %v", seed, asJSON(r), u.Next)
				}
			}
		}
	}
	if released < *requestSeeds {
		t.Errorf("only %d calls were released", released)
	}
}
