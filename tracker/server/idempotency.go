package server

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/tracker/store"
)

const (
	maxKeyBytes    = 255
	receiptVersion = 1
	replayedHeader = "Idempotent-Replayed"
)

// receipt is stored with an input that has an Idempotency-Key.
type receipt struct {
	Version int `json:"v"`
	// Request is the digest of the input, to tell a retry from a reused key.
	Request string          `json:"request"`
	Answer  json.RawMessage `json:"answer"`
}

// idempotencyKey returns the request's key, without the quotes that it may come in, or "".
func idempotencyKey(r *http.Request) (string, error) {
	key := r.Header.Get("Idempotency-Key")
	if bare, err := strconv.Unquote(key); err == nil && strings.HasPrefix(key, `"`) {
		key = bare
	}
	if len(key) > maxKeyBytes {
		return "", invalid("the Idempotency-Key is longer than the limit of %d bytes", maxKeyBytes)
	}
	return key, nil
}

// idForKey names the conversation that a key creates, so that every replica finds it.
func idForKey(key string) string {
	sum := sha256.Sum256([]byte("conversation " + key))
	return base32.StdEncoding.EncodeToString(sum[:])[:26]
}

func (s *Server) findReceipt(ctx context.Context, id string, sub *submission) error {
	if sub.key == "" {
		return nil
	}
	data, err := s.store.Receipt(ctx, id, digest([]byte(sub.key)))
	if errors.Is(err, store.ErrNotFound) { // a stored conversation may have the key with its quotes
		data, err = s.store.Receipt(ctx, id, digest([]byte(strconv.Quote(sub.key))))
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return storeProblem(err)
	}
	var first receipt
	switch err := json.Unmarshal(data, &first); {
	case first.Version > receiptVersion:
		return unreadable(fmt.Errorf("its receipt has version %d: upgrade turnstate", first.Version))
	case err != nil:
		return unreadable(err)
	case first.Request != sub.request:
		return refuse(http.StatusUnprocessableEntity, "key_reused", "this Idempotency-Key was used for a different input in this conversation")
	}
	sub.answer, sub.replayed = first.Answer, true
	return nil
}
