package server

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/internal/pgtest"
	"github.com/turnstate/turnstate/tracker/store"
)

func TestAlternatingReplicasMatchOneProcess(t *testing.T) {
	onEachStore(t, func(t *testing.T, place string) {
		replicas := []*site{{t: t, url: startChild(t, place, "scripted").url}, {t: t, url: startChild(t, place, "scripted").url}}
		c := replicas[0].create(`{"moves_said":true}`)
		alone := scripted(&literal{}, shop)
		alone = must(alone.ForServices(alone.Services(), tracker.WithMovesSaid()))
		reference := alone.NewConversationWithID(strings.TrimPrefix(c, "/v1/conversations/"))
		for i, line := range []string{
			object("speaker", "user", "text", ">Order; size=large", "time", "2027-01-04T09:30:00Z"), turn("address=4 Elm St"), turn("NEGATE; size=small"), turn("yes"),
			`{"result":{"action":"call-2","error":"out of area","slot":"address"}}`, turn("address=9 Oak St"),
			`{"speaker":"system","text":"A code?","acts":[{"act":"REQUEST","slot":"pin"}]}`, turn("pin=4711"), turn("yes"),
		} {
			want := must(encode(must(reference.Apply(t.Context(), must(tracker.ParseInput([]byte(line)))))))
			if got := replicas[i%2].want(200, "POST "+c+"/turns", line).body; got != string(want) {
				t.Fatalf("input %d:\ngot  %swant %s", i, got, want)
			}
		}
		for _, replica := range replicas {
			if got, want := replica.want(200, "GET "+c, "").body, must(encode(reference.Snapshot())); got != string(want) {
				t.Errorf("got  %swant %s", got, want)
			}
		}
	})
}

// Each turn is sent to both replicas at once, under one key.
func TestConcurrentTurnsAreAppliedOnceOrRefused(t *testing.T) {
	onEachStore(t, func(t *testing.T, place string) {
		replicas := []*site{serveShop(t, place, Options{}), serveShop(t, place, Options{})}
		c := replicas[0].create("")
		text := func(i int) string { return fmt.Sprintf(">Order; address=%d Elm St", i) }
		var answers [24][2]answer
		var group sync.WaitGroup
		for i := range answers {
			for r, replica := range replicas {
				group.Go(func() {
					answers[i][r] = replica.try("POST "+c+"/turns", turn(text(i)), "Idempotency-Key", fmt.Sprint(i))
				})
			}
		}
		group.Wait()
		turns, acknowledged := replicas[1].snapshot(c).Turns, 0
		for i, pair := range answers {
			accepted := slices.DeleteFunc(pair[:], func(a answer) bool { return a.status == 409 })
			for _, a := range accepted {
				if a.status != 200 || a.body != accepted[0].body || turns[as[tracker.Update](a).Turn].Text != text(i) {
					t.Errorf("turn %d: %s", i, a.body)
				}
			}
			acknowledged += min(len(accepted), 1)
		}
		if len(turns) != acknowledged || acknowledged == 0 {
			t.Errorf("%d turns are stored, and %d were acknowledged", len(turns), acknowledged)
		}
	})
}

// faulty changes what Append does.
type faulty struct {
	store.Store
	append func(real func() error) error
}

func (f faulty) Append(ctx context.Context, id string, e store.Entry) error {
	return f.append(func() error { return f.Store.Append(ctx, id, e) })
}

func TestRetryAfterACommitWhoseOutcomeWasLost(t *testing.T) {
	db := faulty{openStore(t, tempFile(t)), func(real func() error) error { return errors.Join(real(), errors.New("connection lost")) }}
	s := serve(t, scripted(&literal{}, shop), db, Options{})
	c := s.create("")
	s.want(503, "POST "+c+"/turns", turn(">Order"), "Idempotency-Key", "k")
	a := s.want(200, "POST "+c+"/turns", `{ "text": ">Order", "speaker": "user" }`, "Idempotency-Key", "k")
	if n := len(s.snapshot(c).Turns); n != 1 || a.header.Get("Idempotent-Replayed") != "true" {
		t.Errorf("%d turns, and headers %v", n, a.header)
	}
}

func TestLosingEveryRaceIsAConflict(t *testing.T) {
	db := faulty{openStore(t, tempFile(t)), func(func() error) error { return store.ErrConflict }}
	s := serve(t, scripted(&literal{}, shop), db, Options{})
	c := s.create("")
	if p := as[problem](s.want(409, "POST "+c+"/turns", turn(">Order"))); p.Code != "conflict" || len(s.snapshot(c).Turns) != 0 {
		t.Errorf("got %+v", p)
	}
}

func TestDatabaseRestart(t *testing.T) {
	cluster := pgtest.NewCluster(t)
	replicas := []*site{serveShop(t, cluster.URL, Options{}), serveShop(t, cluster.URL, Options{})}
	c := replicas[0].create("")
	first := replicas[1].say(c, ">Order; size=large", "Idempotency-Key", "first")

	cluster.Crash()
	for _, s := range replicas {
		s.want(200, "GET /healthz", "")
		s.want(503, "GET /readyz", "")
		s.want(503, "GET "+c, "")
		if a := s.want(503, "POST "+c+"/turns", turn("address=Elm")); a.header.Get("Retry-After") == "" || as[problem](a).Code != "store_unavailable" {
			t.Errorf("got %+v", a)
		}
	}

	cluster.Start()
	for _, s := range replicas {
		eventually(t, "readiness", func() bool { return s.try("GET /readyz", "").status == 200 })
		if again := s.say(c, ">Order; size=large", "Idempotency-Key", "first"); !reflect.DeepEqual(again, first) {
			t.Errorf("got %+v, want %+v", again, first)
		}
	}
	if u := replicas[0].say(c, "address=Elm"); u.Turn != 1 || u.State.Value("Shop", "size") != "large" {
		t.Errorf("after the restart: %+v", u)
	}
}
