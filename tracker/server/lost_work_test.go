package server

import (
	"database/sql"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/internal/pgtest"
)

func TestAFullConversationTakesAResultAndAHandoff(t *testing.T) {
	s := serveShop(t, tempFile(t), Options{MaxInputs: 2})
	c := s.create(`{"moves_said":true}`)
	s.say(c, ">Order; size=large; address=4 Elm St")
	result := object("action", s.say(c, "yes").Next.Action.ID)
	s.want(409, "POST "+c+"/turns", turn("yes"))
	for _, status := range []int{200, 409} { // each only once
		s.want(status, "POST "+c+"/results", result)
		s.want(status, "POST "+c+"/turns", `{"control":"handoff"}`)
	}
	s.want(409, "POST "+c+"/turns", `{"control":"resume"}`)
	if snap := s.snapshot(c); snap.Actions[0].Status != tracker.Succeeded || snap.Stage != tracker.StageHandoff {
		t.Errorf("stage %s with actions %+v", snap.Stage, snap.Actions)
	}
}

func TestAFullStateTakesAResultAndAHandoff(t *testing.T) {
	for _, options := range []Options{{MaxInputs: 3}, {MaxBodyBytes: 48 << 10}} {
		s, state := serveShop(t, tempFile(t), options), ""
		send := func(input map[string]any) int {
			a := s.try("POST /v1/track", object("moves_said", true, "state", state, "input", input))
			if a.status == 200 {
				state = as[struct{ State string }](a).State
			}
			return a.status
		}
		send(map[string]any{"speaker": "user", "text": ">Order; size=large; address=4 Elm St"})
		status := send(map[string]any{"speaker": "user", "text": "yes"})
		for status == 200 {
			status = send(map[string]any{"speaker": "system", "text": strings.Repeat("Bear with me. ", 20)})
		}
		result, handoff := send(map[string]any{"result": map[string]string{"action": "call-1"}}), send(map[string]any{"control": "handoff"})
		if status != 409 || result != 200 || handoff != 200 {
			t.Errorf("%+v: a turn gets %d, the result %d and the handoff %d", options, status, result, handoff)
		}
	}
}

func TestMissingLastRowsAreReported(t *testing.T) {
	onEachStore(t, func(t *testing.T, place string) {
		s := serveShop(t, place, Options{})
		c := s.create("")
		s.say(c, ">Order")
		s.say(c, "size=large")
		if strings.Contains(place, "://") {
			pgtest.Exec(t, place, "DELETE FROM turnstate_events WHERE seq = 1")
		} else {
			db := must(sql.Open("sqlite", place))
			must(db.Exec("DELETE FROM events WHERE seq = 1"))
			check(t, db.Close())
		}
		restarted := serveShop(t, place, Options{})
		if a := restarted.want(500, "GET "+c, ""); !strings.Contains(a.body, "1 of its 2 events") {
			t.Error(a.body)
		}
		restarted.want(500, "POST "+c+"/turns", turn("size=small"))
		restarted.want(204, "DELETE "+c, "")
	})
}

func TestQuotesAreNoPartOfAKey(t *testing.T) {
	s := serveShop(t, tempFile(t), Options{})
	c := s.create("")
	for _, keys := range [][2]string{{`"a"`, "a"}, {"b", `"b"`}, {`"c\"d"`, `c"d`}} {
		first := s.want(200, "POST "+c+"/turns", turn(">Order"), "Idempotency-Key", keys[0])
		if retry := s.want(200, "POST "+c+"/turns", turn(">Order"), "Idempotency-Key", keys[1]); retry.body != first.body {
			t.Errorf("%s and %s are different keys", keys[0], keys[1])
		}
	}
}

func TestCreationHonoursAKey(t *testing.T) {
	onEachStore(t, func(t *testing.T, place string) {
		const create = "POST /v1/conversations"
		s, replica := serveShop(t, place, Options{}), serveShop(t, place, Options{})
		first := s.want(201, create, "", "Idempotency-Key", "k")
		c := "/v1/conversations/" + as[tracker.Snapshot](first).ID
		s.say(c, ">Order; size=large")
		retry := replica.want(201, create, "{}", "Idempotency-Key", `"k"`)
		if retry.body != first.body || retry.header.Get(replayedHeader) != "true" || len(replica.snapshot(c).Turns) != 1 {
			t.Errorf("first %+v, then %+v", first, retry)
		}
		s.want(422, create, `{"moves_said":true}`, "Idempotency-Key", "k")
		if s.want(201, create, "", "Idempotency-Key", "other").body == first.body {
			t.Error("another key gave the same conversation")
		}

		// After a deletion the key makes a new conversation, which no cached copy stands in for.
		replica.want(204, "DELETE "+c, "")
		c = "/v1/conversations/" + as[tracker.Snapshot](replica.want(201, create, "", "Idempotency-Key", "k")).ID
		replica.say(c, ">Order; size=small")
		if got := s.snapshot(c).State["Shop"].Slots["size"].Value; got != "small" {
			t.Errorf("the size is %s", got)
		}
	})
}
