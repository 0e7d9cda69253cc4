package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/store"
)

// attempts is how often an input is tried when other replicas get in first.
const attempts = 4

// submission is one input on its way into a conversation.
type submission struct {
	input    tracker.Input
	key      string // empty if the client gave none
	request  string // the digest of the input, if there is a key
	answer   json.RawMessage
	replayed bool
}

// input handles a body that is an Input or, if field is set, that field of one.
func (s *Server) input(field string) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		sub, err := s.readSubmission(r, field)
		if err != nil {
			return err
		}
		err = s.locked(r, func(ctx context.Context, id string) error {
			for range attempts {
				if err := s.submit(ctx, id, sub); !errors.Is(err, store.ErrConflict) {
					return err
				}
				s.metrics.conflicts.Inc()
			}
			return refuse(http.StatusConflict, "conflict", "other requests kept changing the conversation, so this one was not applied: send it again")
		})
		if err != nil {
			return err
		}
		if sub.replayed {
			w.Header().Set(replayedHeader, "true")
		}
		return sendJSON(w, http.StatusOK, sub.answer)
	}
}

func (s *Server) readSubmission(r *http.Request, field string) (*submission, error) {
	body, err := s.readBody(r)
	if err != nil {
		return nil, err
	} else if body == nil {
		return nil, invalid("the body is empty: send a JSON object")
	}
	if field != "" {
		body = fmt.Appendf(nil, "{%q:%s}", field, body)
	}
	var sub submission
	if sub.input, err = parseInput(body); err != nil {
		return nil, err
	}
	if sub.key, err = idempotencyKey(r); err != nil {
		return nil, err
	} else if sub.key != "" {
		// Encoded afresh, as a client may order keys differently when it retries.
		canonical, err := json.Marshal(sub.input)
		if err != nil {
			return nil, invalid("%v", err)
		}
		sub.request = digest(canonical)
	}
	return &sub, nil
}

// submit makes one attempt, and returns store.ErrConflict if it should be made again.
func (s *Server) submit(ctx context.Context, id string, sub *submission) error {
	sub.answer = nil
	c, err := s.load(ctx, id)
	if err != nil {
		return err
	}
	// After the load: a twin request that is stored later than this look makes the append conflict.
	if err := s.findReceipt(ctx, id, sub); err != nil || sub.replayed {
		return err
	}
	if err := s.checkRoom(sub.input, c.Len(), c.bytes); err != nil {
		return err
	}
	update, err := c.Record(ctx, sub.input, func(event tracker.Event, update *tracker.Update) (err error) {
		entry := store.Entry{Seq: event.Seq, Data: event.Data, Time: time.Now()}
		if sub.answer, err = json.Marshal(update); err != nil {
			return err
		}
		if sub.key != "" {
			entry.Key = digest([]byte(sub.key))
			if entry.Receipt, err = json.Marshal(receipt{receiptVersion, sub.request, sub.answer}); err != nil {
				return err
			}
		}
		err = s.store.Append(ctx, id, entry)
		s.metrics.appending.Observe(time.Since(entry.Time).Seconds())
		if errors.Is(err, store.ErrConflict) {
			return err
		} else if err != nil {
			return storeProblem(err) // if the write did happen, the next load finds it
		}
		c.extend(event.Data)
		return nil
	})
	if err != nil {
		return err
	}
	if sub.answer == nil { // a proposal that changes nothing has no event
		if sub.answer, err = json.Marshal(update); err != nil {
			return err
		}
	}
	s.conversations.put(id, c, c.bytes)
	s.metrics.moves.WithLabelValues(string(update.Next.Kind)).Inc()
	return nil
}

// windsUp reports whether an input is one that a full conversation still takes.
// The tracker refuses their repeats, so there can be only a few.
func windsUp(in tracker.Input) bool {
	return in.Result != nil || in.Speaker == "" && in.Chat != nil && in.Chat.Results != nil && in.Chat.Calls == nil || in.Control == tracker.ControlHandoff
}

func (s *Server) checkRoom(in tracker.Input, inputs, bytes int) error {
	switch {
	case windsUp(in):
	case inputs >= s.options.MaxInputs:
		return refuse(http.StatusConflict, "conversation_full", "the conversation has reached the limit of %d turns and other inputs", s.options.MaxInputs)
	case bytes >= maxConversationBytes:
		return refuse(http.StatusConflict, "conversation_full", "the conversation has reached the limit of %d bytes", maxConversationBytes)
	}
	return nil
}

// track is the stateless call: the client keeps the log.
func (s *Server) track(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		setupRequest
		State string          `json:"state"`
		Input json.RawMessage `json:"input"`
	}
	if err := s.decodeBody(r, &request); err != nil {
		return err
	} else if request.Input == nil {
		return invalid(`"input" is needed, such as {"speaker":"user","text":"Hello"}`)
	}
	input, err := parseInput(request.Input)
	if err != nil {
		return err
	}
	_, t, err := s.newSetup(r.Context(), request.setupRequest)
	if err != nil {
		return err
	}
	if err := s.checkRoom(input, strings.Count(request.State, "\n"), len(request.State)); err != nil {
		return err
	}
	c, err := s.restore(r.Context(), t, request.State)
	if err != nil {
		return err
	}
	update, err := c.Apply(r.Context(), input)
	if err != nil {
		return err
	}
	var state strings.Builder
	if err := c.Save(&state); err != nil {
		return err
	}
	// The state must fit into the next request, with room for a result and a handoff.
	request.State, request.Input = state.String(), nil
	next, err := json.Marshal(request)
	if err != nil {
		return err
	} else if limit := s.options.MaxBodyBytes; len(next) > limit-limit/8 && !windsUp(input) {
		return refuse(http.StatusConflict, "conversation_full", "the state would leave too little of the body's limit of %d bytes", limit)
	}
	s.metrics.moves.WithLabelValues(string(update.Next.Kind)).Inc()
	return sendJSON(w, http.StatusOK, map[string]any{"update": update, "state": state.String()})
}

func (s *Server) restore(ctx context.Context, t *tracker.Tracker, state string) (*tracker.Conversation, error) {
	if err := s.decoding.enter(ctx); err != nil {
		return nil, err
	}
	defer s.decoding.leave()
	c, err := t.Restore(strings.NewReader(state))
	if err != nil {
		return nil, invalid(`"state" is not a saved conversation: %v`, err)
	}
	return c, nil
}
