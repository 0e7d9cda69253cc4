package evalsgd

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/turnstate/turnstate/data"
)

// formatVersion is the version of the fields that we add to SGD's format.
const formatVersion = 1

// Predictions holds a tracker's state after every user turn of some dialogues.
type Predictions struct {
	dialogues []predictedDialogue
	origin    string // the path read from, for errors
}

// Run says how predictions were made. Every dialogue of a prediction file
// carries it under the key "turnstate", which the official scorer ignores.
type Run struct {
	Version int `json:"version"`
	// SystemActs and Services say what the tracker was given besides the text:
	// the system's acts, and the services that each turn concerns.
	SystemActs bool `json:"system_acts"`
	Services   bool `json:"services"`
	// Limit is the size of the sample, or 0 for the whole split.
	Limit int `json:"limit,omitempty"`
	// Variant is the SGD-X variant, or 0 for the original schemas.
	Variant int `json:"variant,omitempty"`
	// Shard of Shards is the part of the job that the dialogue was in.
	Shard  int    `json:"shard,omitempty"`
	Shards int    `json:"shards,omitempty"`
	Model  string `json:"model,omitempty"`
}

type predictedDialogue struct {
	ID       string          `json:"dialogue_id"`
	Services []string        `json:"services"`
	Run      *Run            `json:"turnstate,omitempty"`
	Turns    []predictedTurn `json:"turns"`
	file     string
	// statesOnly says that Turns are the user's alone, with names as the file spells them.
	statesOnly bool
}

type predictedTurn struct {
	Speaker   string           `json:"speaker"`
	Utterance *string          `json:"utterance"`
	Frames    []predictedFrame `json:"frames"`
	// Routed lists the services that the tracker chose, if it was not told.
	Routed []string       `json:"routed,omitempty"`
	Next   *predictedMove `json:"next,omitempty"`
	number *int           // as given on a line of its own
}

type predictedMove struct {
	Move    string `json:"move"`
	Service string `json:"service,omitempty"`
	Slot    string `json:"slot,omitempty"`
}

type predictedFrame struct {
	Service string `json:"service"`
	// Spans is nil for a system that does no slot tagging.
	Spans   []data.Span       `json:"slots,omitzero"`
	State   *data.State       `json:"state,omitempty"`
	Details map[string]detail `json:"slot_details,omitempty"`
}

// detail is what the tracker knows about a value beyond its text.
type detail struct {
	Confidence float64   `json:"confidence"`
	Source     string    `json:"source"`
	Evidence   *evidence `json:"evidence,omitempty"`
	Stale      bool      `json:"stale,omitempty"`
}

// evidence locates words in a dialogue, in code points.
type evidence struct {
	Turn  int `json:"turn"`
	Start int `json:"start"`
	End   int `json:"end"`
}

// Len returns the number of dialogues.
func (p *Predictions) Len() int { return len(p.dialogues) }

// Run returns how the predictions were made, leaving out the shard. It is nil
// if they do not say, as with other systems' files.
func (p *Predictions) Run() *Run {
	if len(p.dialogues) == 0 {
		return nil
	}
	return p.dialogues[0].Run.whole()
}

func (r *Run) whole() *Run {
	if r == nil {
		return nil
	}
	w := *r
	w.Shard, w.Shards = 0, 0
	return &w
}

func (r *Run) given() string {
	switch {
	case r == nil:
		return "not stated"
	case r.SystemActs && r.Services:
		return "the text, the system's acts and each turn's services"
	case r.SystemActs:
		return "the text and the system's acts; it chose the services itself"
	case r.Services:
		return "the text and each turn's services, but no system acts"
	}
	return "the text only; it chose the services itself"
}

// Write writes one JSON array of dialogues in SGD's format, a dialogue a line.
// It refuses predictions that were read as bare states.
func (p *Predictions) Write(w io.Writer) error {
	if slices.ContainsFunc(p.dialogues, func(d predictedDialogue) bool { return d.statesOnly }) {
		return errors.New("bare states cannot be written in SGD's format")
	}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	enc := json.NewEncoder(out)
	enc.SetEscapeHTML(false)
	_ = out.WriteByte('[')
	for i := range p.dialogues {
		if i > 0 {
			_ = out.WriteByte(',')
		}
		if err := enc.Encode(&p.dialogues[i]); err != nil {
			return err
		}
	}
	_, _ = out.WriteString("]\n")
	return out.Flush()
}

// WriteFile writes the predictions to path, whole or not at all.
func (p *Predictions) WriteFile(path string) error { return writeAtomically(path, p.Write) }

func writeAtomically(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		// Renaming over a device or a pipe would replace it.
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(f), f.Close())
	}
	f, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	err = errors.Join(write(f), f.Chmod(0o644), f.Sync(), f.Close())
	if err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		_ = os.Remove(f.Name())
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}
