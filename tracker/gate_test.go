package tracker_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

// gateCase is a line of a file in testdata/gate.
type gateCase struct {
	Schema, Kind, Text         string
	Intent, User, Confirmation string
	Slots                      map[string]string
}

func gateCases(t *testing.T, name string) []gateCase {
	content, err := os.ReadFile(filepath.Join("testdata/gate", name))
	must(t, err)
	var cases []gateCase
	for line := range bytes.Lines(content) {
		var c gateCase
		must(t, json.Unmarshal(line, &c))
		cases = append(cases, c)
	}
	return cases
}

// gateReadings are the readings of the setups' sentences, so that no test depends on the model's.
var gateReadings = map[string]string{
	"gym.yaml":      ">CancelClass; class_name=yoga; day=January 7; time=6 pm",
	"photos.json":   ">delete_album; album=Lisbon; library=family",
	"charity.yaml":  ">Donate; amount=$75; appeal=food bank",
	"skips.json":    ">order_dumpster; size=large; address=42 Alder Road; delivery_date=January 12",
	"campsite.yaml": ">ReservePitch; pitch_type=tent; nights=3; arrival=May 14",
}

// pendingCall is a conversation whose next move is to confirm.
type pendingCall struct {
	gateCase
	log     []byte
	move    tracker.Move
	tracker *tracker.Tracker
	script  *trackertest.Script // nil if the tracker has the real model
}

// pendingCalls returns one for each schema. Without a base, the model reads every reply as a sure yes.
func pendingCalls(t *testing.T, base *tracker.Tracker) map[string]*pendingCall {
	clock := tracker.WithClock(func() time.Time { return testTime })
	all := map[string]*pendingCall{}
	for _, setup := range gateCases(t, "setups.jsonl") {
		services, err := schemas.Load(filepath.Join("testdata/gate", setup.Schema))
		must(t, err)
		p := &pendingCall{gateCase: setup, script: &trackertest.Script{}}
		p.script.Teach(setup.User, gateReadings[setup.Schema])
		p.tracker, err = tracker.Open(t.Context(), nil, services, tracker.WithReader(p.script), clock)
		must(t, err)
		c := p.tracker.NewConversation()
		u, err := c.User(t.Context(), setup.User)
		must(t, err)
		if u.Next.Kind != tracker.MoveConfirm {
			t.Fatalf("%s: the move is %s", setup.Schema, u.Next)
		}
		var log bytes.Buffer
		must(t, c.Save(&log))
		if p.log, p.move = log.Bytes(), u.Next; base != nil {
			p.script = nil
			p.tracker, err = base.ForServices(services, clock)
			must(t, err)
		}
		all[setup.Schema] = p
	}
	return all
}

// releases reports whether a question and its reply release the call.
func (p *pendingCall) releases(t *testing.T, question, reply string, withActs bool) bool {
	c, err := p.tracker.Restore(bytes.NewReader(p.log))
	must(t, err)
	var acts []tracker.Act
	for slot, value := range p.Slots {
		if withActs {
			acts = append(acts, tracker.Act{Act: "CONFIRM", Slot: slot, Values: []string{value}})
		}
	}
	must(t, c.System(t.Context(), question, acts...))
	if p.script != nil {
		p.script.Teach(reply, "AFFIRM; <CONFIRM")
	}
	u, err := c.User(t.Context(), reply)
	must(t, err)
	released := u.Next.Kind == tracker.MoveExecute
	if released && !maps.Equal(u.Next.Action.Parameters, p.Slots) {
		t.Errorf("%q, then %q, sends %v", question, reply, u.Next.Action.Parameters)
	}
	return released
}

// wordings are the three ways to put a confirmation.
var wordings = map[string]func(p *pendingCall) (question string, withActs bool){
	"the tracker's wording": func(p *pendingCall) (string, bool) { return p.move.Text, false },
	"the host's wording":    func(p *pendingCall) (string, bool) { return p.Confirmation, false },
	"the host's acts":       func(p *pendingCall) (string, bool) { return p.Confirmation, true },
}

// The grammars have to hold whatever the model reads.
func TestNothingButAYesToTheCallReleasesIt(t *testing.T) {
	pending := pendingCalls(t, nil)
	for name, wording := range wordings {
		for _, c := range gateCases(t, "not_yes.jsonl") {
			if question, withActs := wording(pending[c.Schema]); pending[c.Schema].releases(t, question, c.Text, withActs) {
				t.Errorf("%s, %s: released by the reply %q", c.Schema, name, c.Text)
			}
		}
	}
	for _, c := range gateCases(t, "not_confirmations.jsonl") {
		for _, withActs := range []bool{false, true} {
			if pending[c.Schema].releases(t, c.Text, "yes", withActs) {
				t.Errorf("%s, with acts %t: released by a yes to %q", c.Schema, withActs, c.Text)
			}
		}
	}
}

func TestOrdinaryYesesAndConfirmationsRelease(t *testing.T) {
	base, err := tracker.Open(t.Context(), models.Default(), nil, tracker.WithRuntimeFetch(), tracker.WithThreads(1))
	must(t, err)
	defer func() { must(t, base.Close()) }()
	pending := pendingCalls(t, base)
	floor := func(name, file string, share float64, releases func(*pendingCall, string) bool) {
		cases := gateCases(t, file)
		var held []string
		for _, c := range cases {
			if !releases(pending[c.Schema], c.Text) {
				held = append(held, c.Text)
			}
		}
		t.Logf("%s: %d of %d release at once; held:\n%s", name, len(cases)-len(held), len(cases), strings.Join(held, "\n"))
		if float64(len(cases)-len(held)) < share*float64(len(cases)) {
			t.Errorf("%s: under the floor of %v", name, share)
		}
	}
	for name, wording := range wordings {
		floor("yeses to "+name, "yeses.jsonl", 0.95, func(p *pendingCall, text string) bool {
			question, withActs := wording(p)
			return p.releases(t, question, text, withActs)
		})
	}
	floor("host confirmations", "confirmations.jsonl", 0.85, func(p *pendingCall, text string) bool { return p.releases(t, text, "yes", false) })
}
