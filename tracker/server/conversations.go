package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/store"
)

// idPattern covers what rand.Text makes, and keeps other bytes from the store.
var idPattern = regexp.MustCompile(`^[A-Za-z0-9_-]{1,128}$`)

// conversation is a cached copy of a prefix of a stored log. Its lock guards it.
type conversation struct {
	*tracker.Conversation
	bytes int               // of its setup and events
	last  [sha256.Size]byte // the digest of its last event
}

// extend notes an event that the copy has gained.
func (c *conversation) extend(event []byte) {
	c.bytes, c.last = c.bytes+len(event), sha256.Sum256(event)
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) error {
	var request setupRequest
	if err := s.decodeBody(r, &request); err != nil {
		return err
	}
	made, _, err := s.newSetup(r.Context(), request)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(made)
	if err != nil {
		return err
	}
	key, err := idempotencyKey(r)
	if err != nil {
		return err
	}
	id := rand.Text()
	if key != "" {
		id = idForKey(key)
	}
	replayed, err := s.createOnce(r.Context(), id, encoded)
	if err != nil {
		return err
	} else if replayed {
		w.Header().Set(replayedHeader, "true")
	}
	w.Header().Set("Location", "conversations/"+id) // relative, as the handler may be mounted anywhere
	return sendJSON(w, http.StatusCreated, map[string]string{"id": id})
}

// createOnce stores a new conversation, or finds that an earlier request made the same.
func (s *Server) createOnce(ctx context.Context, id string, setup []byte) (replayed bool, err error) {
	for range attempts {
		if err := s.store.Create(ctx, id, setup, time.Now()); !errors.Is(err, store.ErrConflict) {
			return false, storeProblem(err)
		}
		switch stored, err := s.store.Load(ctx, id, 0); {
		case errors.Is(err, store.ErrNotFound), err == nil && s.expired(stored):
			_ = s.store.Delete(ctx, id) // the next attempt shows whether it went
		case err != nil:
			return false, storeProblem(err)
		case !bytes.Equal(stored.Setup, setup):
			return false, refuse(http.StatusUnprocessableEntity, "key_reused", "this Idempotency-Key created a conversation with a different setup")
		default:
			return true, nil
		}
	}
	return false, storeProblem(errors.New("an earlier conversation with this Idempotency-Key is still being deleted"))
}

func (s *Server) expired(stored *store.Conversation) bool {
	return s.options.Expiry > 0 && time.Since(stored.Written) > s.options.Expiry
}

// locked runs work with the request's conversation to itself, within this process.
func (s *Server) locked(r *http.Request, work func(ctx context.Context, id string) error) error {
	id := r.PathValue("id")
	if !idPattern.MatchString(id) {
		return unknownConversation()
	}
	return s.locks.with(r.Context(), id, func() error { return work(r.Context(), id) })
}

// load brings a conversation up to date with the store. The caller holds its lock.
func (s *Server) load(ctx context.Context, id string) (*conversation, error) {
	c, _ := s.conversations.get(id)
	from := 0
	if c != nil && c.Len() > 0 {
		from = c.Len() - 1 // that event shows whether the copy is still a prefix
	} else {
		c = nil
		if err := s.decoding.enter(ctx); err != nil {
			return nil, err
		}
		defer s.decoding.leave()
	}
	stored, err := s.store.Load(ctx, id, from)
	if err == nil && s.expired(stored) {
		err = store.ErrNotFound
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		s.conversations.drop(id)
		return nil, unknownConversation()
	case err != nil:
		return nil, storeProblem(err)
	case c != nil && (len(stored.Events) == 0 || sha256.Sum256(stored.Events[0]) != c.last):
		// The database went back to a backup, or a key made the conversation anew.
		s.conversations.drop(id)
		return s.load(ctx, id)
	case from+len(stored.Events) != stored.Len:
		return nil, unreadable(fmt.Errorf("the store has %d of its %d events", from+len(stored.Events), stored.Len))
	case c == nil:
		t, err := s.restoreSetup(stored.Setup)
		if err != nil {
			return nil, unreadable(err)
		}
		c = &conversation{Conversation: t.NewConversationWithID(id), bytes: len(stored.Setup)}
	}
	var events []tracker.Event
	for _, data := range stored.Events[c.Len()-from:] {
		events = append(events, tracker.Event{Seq: c.Len() + len(events), Data: data})
	}
	if err := c.Replay(events...); err != nil {
		return nil, unreadable(err)
	}
	for _, event := range events {
		c.extend(event.Data)
	}
	s.conversations.put(id, c, c.bytes)
	return c, nil
}

// current returns the request's conversation, for reading.
func (s *Server) current(r *http.Request) (*tracker.Conversation, error) {
	var c *conversation
	err := s.locked(r, func(ctx context.Context, id string) (err error) {
		c, err = s.load(ctx, id)
		return err
	})
	if err != nil {
		return nil, err
	}
	return c.Conversation, nil
}

func (s *Server) snapshot(w http.ResponseWriter, r *http.Request) error {
	masked, err := strconv.ParseBool(cmp.Or(r.URL.Query().Get("masked"), strconv.FormatBool(r.URL.Query().Has("masked"))))
	if err != nil {
		return invalid(`"masked" must be true or false`)
	}
	c, err := s.current(r)
	if err != nil {
		return err
	}
	snapshot := c.Snapshot()
	if masked {
		snapshot = snapshot.Masked()
	}
	return sendJSON(w, http.StatusOK, snapshot)
}

func (s *Server) handoff(w http.ResponseWriter, r *http.Request) error {
	c, err := s.current(r)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, c.Handoff())
}

func (s *Server) log(w http.ResponseWriter, r *http.Request) error {
	c, err := s.current(r)
	if err != nil {
		return err
	}
	var log bytes.Buffer
	if err := c.Save(&log); err != nil {
		return err
	}
	return send(w, http.StatusOK, "application/jsonl", log.Bytes())
}

func (s *Server) delete(w http.ResponseWriter, r *http.Request) error {
	err := s.locked(r, func(ctx context.Context, id string) error {
		s.conversations.drop(id)
		return storeProblem(s.store.Delete(ctx, id))
	})
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}
