package tracker_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

var picnic = schemas.Service{
	Name: "Picnic", Description: "Picnic hampers",
	Slots: []schemas.Slot{
		{Name: "day", Description: "Day of the picnic"},
		{Name: "time", Description: "Time of the picnic"},
		{Name: "guests", Description: "Number of guests", Type: schemas.TypeInteger, Max: new(20.0)},
		{Name: "price", Description: "Price of the hamper"},
		{Name: "park", Description: "Park to deliver to"},
		{Name: "fillings", Description: "Sandwich fillings", List: true, Synonyms: map[string][]string{"egg": {"egg mayo"}}},
		{Name: "phones", Description: "Numbers to ring", Type: schemas.TypePhone, List: true, Sensitive: true},
	},
	Intents: []schemas.Intent{{
		Name: "Order", Description: "Order a hamper", Transactional: true, Required: []string{"day", "time"},
		Optional: map[string]string{"guests": "dontcare", "price": "dontcare", "park": "dontcare", "fillings": "dontcare", "phones": "dontcare"},
	}},
}

// A picnicChat is a conversation on Monday 4 January 2027 that has begun an order.
type picnicChat struct {
	*testing.T
	*tracker.Update
	c      *tracker.Conversation
	script *trackertest.Script
	now    time.Time
}

func newPicnicChat(t *testing.T, options ...tracker.Option) *picnicChat {
	t.Helper()
	p := &picnicChat{T: t, script: &trackertest.Script{}, now: time.Date(2027, 1, 4, 22, 0, 0, 0, time.UTC)}
	options = append(options, tracker.WithMovesSaid(), tracker.WithClock(func() time.Time { return p.now }))
	tr, err := tracker.Open(t.Context(), nil, []schemas.Service{picnic}, append([]tracker.Option{tracker.WithReader(p.script)}, options...)...)
	must(t, err)
	p.c = tr.NewConversation()
	t.Cleanup(func() {
		var log bytes.Buffer
		must(t, p.c.Save(&log))
		restored, err := tracker.Inspect(&log)
		must(t, err)
		if !reflect.DeepEqual(restored.State, p.c.State()) {
			t.Errorf("the log restores to %+v, want %+v", restored.State, p.c.State())
		}
	})
	p.say("A hamper, please", ">Order")
	return p
}

func (p *picnicChat) say(text, spec string) {
	p.Helper()
	p.script.Teach(text, spec)
	var err error
	p.Update, err = p.c.User(p.Context(), text)
	must(p, err)
}

func (p *picnicChat) allow(slot string, values ...string) {
	p.Helper()
	var err error
	p.Update, err = p.c.Apply(p.Context(), tracker.Input{Edit: &tracker.Edit{Op: tracker.EditValues, Service: "Picnic", Slot: slot, Values: values}})
	must(p, err)
}

func (p *picnicChat) holds(slot, value, canonical string, conflict tracker.ConflictKind) {
	p.Helper()
	if v := p.State["Picnic"].Slots[slot]; v.Value != value || v.Canonical != canonical || v.Conflict != conflict {
		p.Errorf("%s is %q, %q, %q; want %q, %q, %q", slot, v.Value, v.Canonical, v.Conflict, value, canonical, conflict)
	}
}

func (p *picnicChat) asks(kind tracker.MoveKind, words string) {
	p.Helper()
	if p.Next.Kind != kind || !strings.Contains(p.Next.Text, words) {
		p.Errorf("the next move is %q, want %s with %q", p.Next, kind, words)
	}
}

func (p *picnicChat) limits(slot, want string) {
	p.Helper()
	var got []string
	for _, c := range p.State["Picnic"].Constraints[slot] {
		got = append(got, string(c.Op)+" "+strings.Join(c.Canonical, "/"))
	}
	if strings.Join(got, ", ") != want {
		p.Errorf("the constraints on %s are %q, want %q", slot, got, want)
	}
}

func TestAmbiguousValuesAreAskedAbout(t *testing.T) {
	for reply, spec := range map[string]string{"in the evening": "", "pm": "time=pm", "6:30 pm": "time=6:30 pm", "the first": "#1"} {
		p := newPicnicChat(t, tracker.WithConfirmWithin(4*time.Hour))
		p.say("tomorrow at half six", "day=tomorrow; time=half six")
		p.holds("day", "tomorrow", "2027-01-05", "")
		p.holds("time", "half six", "", tracker.ConflictAmbiguous)
		p.asks(tracker.MoveClarify, "6:30 pm or 6:30 am")
		p.say(reply, spec)
		p.holds("time", "6:30 pm", "18:30", "")
		p.now = p.now.Add(3 * time.Hour) // past midnight, "tomorrow" is still the 5th
		p.say("yes", "AFFIRM")
		if want := map[string]string{"day": "2027-01-05", "time": "18:30"}; p.Next.Kind != tracker.MoveExecute || !reflect.DeepEqual(p.Next.Action.Parameters, want) {
			t.Errorf("after %q and a yes the move is %+v", reply, p.Next)
		}
	}
}

func TestTheTurnSettlesATimeAndTheConfirmationSaysHow(t *testing.T) {
	p := newPicnicChat(t)
	p.say("Friday evening at 7", "day=Friday; time=7")
	p.holds("time", "7", "19:00", "")
	p.asks(tracker.MoveConfirm, "time: 7 pm")
}

func TestZoneAndOrder(t *testing.T) {
	p := newPicnicChat(t)
	p.say("03.04", "day=03.04")
	p.asks(tracker.MoveClarify, "Thursday 4 March 2027 or Saturday 3 April 2027")
	p.say("in April", "")
	p.holds("day", "Saturday 3 April 2027", "2027-04-03", "")

	p = newPicnicChat(t, tracker.WithDateOrder(tracker.DayFirst), tracker.WithTimeZone(time.FixedZone("", 9*3600)))
	p.say("03.04", "day=03.04")
	p.holds("day", "03.04", "2027-04-03", "")
	p.say("today", "day=today")
	p.holds("day", "today", "2027-01-05", "")

	p = newPicnicChat(t, tracker.WithoutRepair())
	p.say("at 7", "time=7")
	p.holds("time", "7", "19:00", "")

	_, err := tracker.Open(t.Context(), nil, nil, tracker.WithDateOrder("sideways"), tracker.WithReader(p.script))
	if !errors.Is(err, tracker.ErrInvalid) {
		t.Errorf("an unknown date order gives %v", err)
	}
}

func TestValuesOutOfBoundsAreAskedAbout(t *testing.T) {
	p := newPicnicChat(t)
	p.say("two dozen of us", "guests=two dozen")
	p.holds("guests", "two dozen", "", tracker.ConflictInvalid)
	p.asks(tracker.MoveClarify, "must be at most 20")
	p.say("a dozen then", "guests=a dozen")
	p.holds("guests", "a dozen", "12", "")
	p.say("yes, 12", "guests=12")
	p.holds("guests", "12", "12", "")
}

func TestBoundsExclusionsAndAlternatives(t *testing.T) {
	p := newPicnicChat(t)
	p.say("🧺 under $50", "price=$50")
	p.holds("price", "", "", "")
	p.limits("price", "less_than 50")
	p.say("over $20 but at most $40", "price=$20|$40")
	p.limits("price", "more_than 20, at_most 40")
	p.say("no, at least sixty bucks", "price=at least sixty bucks")
	p.limits("price", "at_least 60")

	p.say("Friday or Saturday", "day=Friday or Saturday")
	p.limits("day", "one_of 2027-01-08/2027-01-09")
	p.asks(tracker.MoveClarify, "Friday or Saturday?")
	p.say("the second", "#2")
	p.holds("day", "Saturday", "2027-01-09", "")
	p.say("not the 9th after all", "day!=the 9th")
	p.holds("day", "", "", "")
	p.limits("day", "not 2027-01-09")

	p = newPicnicChat(t, tracker.WithPlainBounds())
	p.say("after 6 pm", "time=6 pm")
	p.holds("time", "6 pm", "18:00", "")
	p.limits("time", "")
}

func TestListsReachTheCallMemberByMember(t *testing.T) {
	p := newPicnicChat(t)
	p.say("Friday, noon: ham, egg mayo and brie. Ring 555 0132", "day=Friday; time=noon; fillings=ham, egg mayo and brie; phones=555 0132")
	p.holds("fillings", "ham, egg mayo, brie", "ham, egg, brie", "")
	p.say("no egg", "fillings!=egg")
	if want := map[string][]string{"fillings": {"ham", "brie"}, "phones": {"••••"}}; !reflect.DeepEqual(p.Next.Action.Lists, want) {
		t.Errorf("the call's lists are %q, want %q", p.Next.Action.Lists, want)
	}
	p.say("not 555 0199", "phones!=555 0199")
	handoff, err := json.Marshal(p.c.Handoff())
	must(t, err)
	if bytes.Contains(handoff, []byte("55501")) {
		t.Errorf("a sensitive number shows in %s", handoff)
	}
}

func TestTheHostSuppliesValidValues(t *testing.T) {
	p := newPicnicChat(t)
	p.allow("park", "Mühlau Meadow", "North Common", "South Common")
	p.allow("time", "12:30", "19:00")
	p.say("Friday at muhlau medow", "day=Friday; park=muhlau medow")
	p.holds("park", "muhlau medow", "Mühlau Meadow", "")
	p.asks(tracker.MoveRequest, "12:30 or 19:00")
	p.say("at 7", "time=7")
	p.holds("time", "7", "19:00", "")
	p.asks(tracker.MoveConfirm, "park: Mühlau Meadow")

	p.allow("time", "12:30") // someone else took it
	p.holds("time", "7", "19:00", tracker.ConflictInvalid)
	p.say("yes", "AFFIRM")
	p.asks(tracker.MoveClarify, "must be 12:30")
	p.allow("time")
	p.holds("time", "7", "19:00", "")

	p.say("make it the common", "park=the common")
	p.asks(tracker.MoveClarify, "North Common or South Common")
	p.say("south", "")
	p.holds("park", "South Common", "South Common", "")

	if _, err := tracker.ParseInput([]byte(`{"edit":{"op":"set","service":"Picnic","slot":"park","value":"a","values":["b"]}}`)); !errors.Is(err, tracker.ErrInvalid) {
		t.Errorf("values beside another op give %v", err)
	}
}

func TestATimeFromNowCrossesAChangeOfTheClocks(t *testing.T) {
	zone, err := time.LoadLocation("Europe/London")
	must(t, err)
	p := newPicnicChat(t, tracker.WithTimeZone(zone))
	p.now = time.Date(2027, 3, 28, 0, 30, 0, 0, time.UTC)
	p.say("today, in 3 hours", "day=today; time=in 3 hours")
	p.holds("time", "in 3 hours", "04:30", "")
}
