// Package storetest checks that a store.Store keeps its promises.
package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/turnstate/turnstate/tracker/store"
)

// Run is the conformance suite. For each of its tests it calls fresh, which
// prepares an empty database and returns a way to open it. That may be opened
// several times, together or in turn; Run closes what it opens.
func Run(t *testing.T, fresh func(*testing.T) func() (store.Store, error)) {
	for name, test := range map[string]func(suite){
		"Reopen": reopen, "Refusals": refusals, "Race": race, "Delete": remove, "Expire": expire,
	} {
		t.Run(name, func(t *testing.T) { test(suite{t, fresh(t)}) })
	}
}

var start = time.Date(2027, 1, 4, 9, 30, 0, 123456000, time.UTC)

type suite struct {
	*testing.T
	opener func() (store.Store, error)
}

func (t suite) open() store.Store {
	t.Helper()
	s, err := t.opener()
	t.is(err, nil)
	t.Cleanup(func() { t.is(s.Close(), nil) })
	return s
}

func (t suite) is(err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
}

func (t suite) load(s store.Store, id string, from int) *store.Conversation {
	t.Helper()
	c, err := s.Load(t.Context(), id, from)
	t.is(err, nil)
	return c
}

func entry(seq int, key string) store.Entry {
	return store.Entry{Seq: seq, Data: []byte("event"), Time: start, Key: key, Receipt: []byte(key)}
}

func reopen(t suite) {
	const id = "it's; -- ü"
	s, ctx := t.open(), t.Context()
	t.is(s.Ping(ctx), nil)
	t.is(s.Create(ctx, id, []byte("setup\x00"), start), nil)
	if c := t.load(s, id, 0); c.Len != 0 || len(c.Events) != 0 || !c.Written.Equal(start) {
		t.Fatalf("a new conversation is %+v", c)
	}
	events := [][]byte{[]byte(`{"b": 1,  "a": "\u0000"}`), {0, 0xff}, bytes.Repeat([]byte("long"), 1<<18)}
	later := start.Add(time.Hour)
	for i, data := range events {
		t.is(s.Append(ctx, id, store.Entry{Seq: i, Data: data, Time: later, Key: fmt.Sprint(i), Receipt: data}), nil)
	}
	t.is(s.Close(), nil)
	s = t.open()
	for from := range len(events) + 2 {
		c := t.load(s, id, from)
		if c.Len != len(events) || !c.Written.Equal(later) || !slices.EqualFunc(c.Events, events[min(from, len(events)):], bytes.Equal) {
			t.Errorf("from %d: %d events of %d, written %v", from, len(c.Events), c.Len, c.Written)
		}
		if from == 0 && string(c.Setup) != "setup\x00" || from > 0 && len(c.Setup) > 0 {
			t.Errorf("from %d: setup %q", from, c.Setup)
		}
	}
	if receipt, err := s.Receipt(ctx, id, "1"); err != nil || !bytes.Equal(receipt, events[1]) {
		t.Errorf("receipt %q, %v", receipt, err)
	}
}

func refusals(t suite) {
	s, ctx := t.open(), t.Context()
	_, err := s.Load(ctx, "a", 0)
	t.is(err, store.ErrNotFound)
	t.is(s.Append(ctx, "a", entry(0, "")), store.ErrNotFound)
	t.is(s.Create(ctx, "a", []byte("first"), start), nil)
	t.is(s.Create(ctx, "a", []byte("second"), start), store.ErrConflict)
	t.is(s.Append(ctx, "a", entry(0, "key")), nil)
	t.is(s.Append(ctx, "a", entry(0, "")), store.ErrConflict)
	t.is(s.Append(ctx, "a", entry(2, "")), store.ErrConflict)
	t.is(s.Append(ctx, "a", entry(1, "key")), store.ErrConflict)
	if c := t.load(s, "a", 0); c.Len != 1 || len(c.Events) != 1 || string(c.Setup) != "first" {
		t.Fatalf("refused writes left %+v", c)
	}
	t.is(s.Append(ctx, "a", entry(1, "")), nil)
	t.is(s.Append(ctx, "a", entry(2, "")), nil)
	_, err = s.Receipt(ctx, "a", "")
	t.is(err, store.ErrNotFound)

	// A key belongs to one conversation.
	t.is(s.Create(ctx, "b", nil, start), nil)
	_, err = s.Receipt(ctx, "b", "key")
	t.is(err, store.ErrNotFound)
	t.is(s.Append(ctx, "b", entry(0, "key")), nil)
}

// race has writers on two handles compete for every position.
func race(t suite) {
	const writers, each = 6, 5
	stores, ctx := []store.Store{t.open(), t.open()}, t.Context()
	t.is(stores[0].Create(ctx, "a", nil, start), nil)
	var won sync.Map
	var group sync.WaitGroup
	for w := range writers {
		group.Go(func() {
			for s, n := stores[w%2], 0; n < each; {
				c, err := s.Load(ctx, "a", 0)
				if err != nil || c.Len != len(c.Events) {
					t.Errorf("loaded %+v, %v", c, err)
					return
				}
				data := fmt.Sprint(w, n)
				if err := s.Append(ctx, "a", store.Entry{Seq: c.Len, Data: []byte(data), Time: start}); err == nil {
					won.Store(c.Len, data)
					n++
				} else if !errors.Is(err, store.ErrConflict) {
					t.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
	events := t.load(stores[1], "a", 0).Events
	if len(events) != writers*each {
		t.Errorf("%d events, want %d", len(events), writers*each)
	}
	for i, data := range events {
		if want, _ := won.Load(i); want != string(data) {
			t.Errorf("event %d is %q, but %q was acknowledged", i, data, want)
		}
	}
}

func remove(t suite) {
	s, ctx := t.open(), t.Context()
	for _, id := range []string{"a", "b"} {
		t.is(s.Create(ctx, id, nil, start), nil)
		t.is(s.Append(ctx, id, entry(0, "key")), nil)
	}
	t.is(s.Delete(ctx, "a"), nil)
	t.is(s.Delete(ctx, "a"), store.ErrNotFound)
	t.is(s.Append(ctx, "a", entry(1, "")), store.ErrNotFound)
	_, err := s.Receipt(ctx, "a", "key")
	t.is(err, store.ErrNotFound)
	t.is(s.Create(ctx, "a", nil, start), nil)
	if a, b := t.load(s, "a", 0), t.load(s, "b", 0); len(a.Events) != 0 || len(b.Events) != 1 {
		t.Errorf("the deleted conversation has %d events, and the other %d", len(a.Events), len(b.Events))
	}
}

func expire(t suite) {
	s, ctx := t.open(), t.Context()
	limit := start.Add(time.Hour)
	for _, id := range []string{"idle", "active"} {
		t.is(s.Create(ctx, id, nil, start), nil)
		t.is(s.Append(ctx, id, entry(0, "")), nil)
	}
	t.is(s.Append(ctx, "active", store.Entry{Seq: 1, Data: []byte("event"), Time: limit}), nil)
	if n, err := s.Expire(ctx, limit); n != 1 || err != nil {
		t.Fatalf("expired %d, %v", n, err)
	}
	_, err := s.Load(ctx, "idle", 0)
	t.is(err, store.ErrNotFound)
	t.load(s, "active", 0)
}
