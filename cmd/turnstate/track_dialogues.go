package main

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/turnstate/turnstate/tracker"
)

// A dialogue's memory is estimated from the size of its events.
const (
	dialogueBudget = 32 << 20
	dialogueBytes  = 8 << 10
	eventFactor    = 4
)

// dialogues holds the open dialogues of a stream. Those that do not fit its
// budget of memory wait in files, under a key that ends with the process.
type dialogues struct {
	tracker      *tracker.Tracker
	live         *simplelru.LRU[string, *dialogue]
	used, budget int
	dir          string // empty until a file is needed
	sealer       cipher.AEAD
	failing      bool // the last attempt to write a file failed
}

type dialogue struct {
	*tracker.Conversation
	bytes int
}

func newDialogues(t *tracker.Tracker, budget int) *dialogues {
	d := &dialogues{tracker: t, budget: budget}
	key := make([]byte, 32)
	// None of these fails for arguments of these sizes.
	_, _ = rand.Read(key)
	block, _ := aes.NewCipher(key)
	d.sealer, _ = cipher.NewGCMWithRandomNonce(block)
	d.live, _ = simplelru.NewLRU(math.MaxInt, func(_ string, gone *dialogue) { d.used -= gone.bytes })
	return d
}

// apply adds an input to its dialogue. A refused input starts none.
func (d *dialogues) apply(ctx context.Context, in tracker.Input) (*tracker.Update, error) {
	c, live := d.live.Get(in.Dialogue)
	if !live {
		var err error
		if c, err = d.load(in.Dialogue); err != nil {
			return nil, err
		}
	}
	grown := 0
	update, err := c.Record(ctx, in, func(event tracker.Event, _ *tracker.Update) error {
		grown = eventFactor * len(event.Data)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if !live {
		d.live.Add(in.Dialogue, c)
		d.used += c.bytes
	}
	c.bytes, d.used = c.bytes+grown, d.used+grown
	return update, nil
}

func (d *dialogues) path(name string) string {
	return filepath.Join(d.dir, fmt.Sprintf("%x", sha256.Sum256([]byte(name))))
}

// load reads a dialogue from its file, or starts it.
func (d *dialogues) load(name string) (*dialogue, error) {
	c := &dialogue{d.tracker.NewConversationWithID(name), dialogueBytes}
	if d.dir == "" {
		return c, nil
	}
	log, err := os.ReadFile(d.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	if err == nil {
		log, err = d.sealer.Open(nil, nil, log, nil)
	}
	if err == nil {
		c.bytes += eventFactor * len(log)
		c.Conversation, err = d.tracker.Restore(bytes.NewReader(log))
	}
	if err != nil {
		return nil, fmt.Errorf("reading the dialogue's temporary file: %w", err)
	}
	return c, nil
}

// trim moves the least recently used dialogues to files. One that cannot be
// written stays in memory, and only the first of a run of such errors is returned.
func (d *dialogues) trim() error {
	for d.used > d.budget && d.live.Len() > 1 {
		name, c, _ := d.live.GetOldest()
		err := d.save(name, c)
		reported := d.failing
		if d.failing = err != nil; d.failing && reported {
			return nil
		} else if d.failing {
			return err
		}
		d.live.Remove(name)
	}
	return nil
}

func (d *dialogues) save(name string, c *dialogue) (err error) {
	if d.dir == "" {
		if d.dir, err = os.MkdirTemp("", "turnstate-track-"); err != nil {
			return err
		}
	}
	var log bytes.Buffer
	if err := c.Save(&log); err != nil {
		return err
	}
	return os.WriteFile(d.path(name), d.sealer.Seal(nil, nil, log.Bytes(), nil), 0o600)
}

// end forgets a dialogue, which need not exist.
func (d *dialogues) end(name string) error {
	if d.live.Remove(name); d.dir == "" {
		return nil
	}
	return os.RemoveAll(d.path(name))
}

func (d *dialogues) close() error { return os.RemoveAll(d.dir) }
