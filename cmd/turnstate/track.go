package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/tracker"
)

func newTrackCommand(base []tracker.Option) *cobra.Command {
	var flags trackerFlags
	var movesSaid bool
	flags.base = base
	cmd := &cobra.Command{
		Use:   "track --schema FILE... [FILE]",
		Short: "Track conversations given as JSON Lines",
		Long: `Track reads turns as JSON Lines, from FILE or standard input, and writes the state,
the changes and the next move after each user turn, at once. Turns of many
dialogues may be interleaved. Tool results, host edits, facts, consent and
permissions are lines too, and are answered in the same way. So are chat messages in
OpenAI's or Anthropic's form, whole transcripts of them, and proposed calls.

  {"dialogue":"a","speaker":"system","text":"Which size?"}
  {"dialogue":"a","speaker":"user","text":"Large, for tomorrow"}
  {"dialogue":"a","result":{"action":"call-1","status":"succeeded"}}
  {"dialogue":"a","control":"end"}
  {"role":"user","content":"Large, for tomorrow"}
  {"proposal":{"name":"Order","arguments":{"size":"large"}}}

A yes releases a transaction only if the confirmation came in as a system turn,
or with --moves-said. A bad line is reported with its number and skipped, and the
exit status is then 1.`,
		Example: `  turnstate track --schema pizza.yaml conversation.jsonl
  echo '{"speaker":"user","text":"A large margherita"}' | turnstate track --schema pizza.yaml`,
		RunE: func(cmd *cobra.Command, args []string) error {
			name, in := "standard input", cmd.InOrStdin()
			if len(flags.schemas) == 0 {
				return usageError("--schema FILE is needed")
			}
			// A shell pattern after --schema arrives as arguments. The last is the input, unless it is YAML.
			path := "-"
			if n := len(args) - 1; n >= 0 && !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(args[n]))) {
				path, args = args[n], args[:n]
			}
			flags.schemas = append(flags.schemas, args...)
			if path != "-" {
				file, err := os.Open(path)
				if err != nil {
					return err
				}
				defer func() { _ = file.Close() }()
				name, in = path, file
			}
			var options []tracker.Option
			if movesSaid {
				options = append(options, tracker.WithMovesSaid())
			}
			t, err := flags.open(cmd, options...)
			if err != nil {
				return err
			}
			defer func() { _ = t.Close() }()
			return track(cmd.Context(), t, name, in, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&movesSaid, "moves-said", false, "the user is shown every next move's text, unless a system turn follows it")
	return cmd
}

func track(ctx context.Context, t *tracker.Tracker, name string, in io.Reader, stdout, stderr io.Writer) (err error) {
	open := newDialogues(t, dialogueBudget)
	defer func() { err = errors.Join(err, open.close()) }()
	out := json.NewEncoder(stdout)
	out.SetEscapeHTML(false)
	// apply returns the updates that it made before any error.
	apply := func(line []byte, n int) (updates []*tracker.Update, _ error) {
		if dialogue, ok := endOf(line); ok {
			return nil, open.end(dialogue)
		}
		inputs, err := inputsOf(line, n)
		for i := 0; i < len(inputs) && err == nil; i++ {
			var u *tracker.Update
			if u, err = open.apply(ctx, inputs[i]); err == nil && u.Event != "system" && u.Event != "channel" {
				updates = append(updates, u)
			}
		}
		return updates, err
	}
	bad := 0
	lines := newLineReader(in, tracker.MaxInputBytes)
	for n := 1; ; n++ {
		line, more, err := lines.nextValue(ctx, n == 1)
		switch {
		case errors.Is(err, io.EOF) && bad > 0:
			return fmt.Errorf("%s: %d of %d lines could not be used", name, bad, n-1)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		case len(bytes.TrimSpace(line)) == 0:
			continue
		}
		updates, err := apply(line, n)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			bad++
			_, _ = fmt.Fprintf(stderr, "turnstate: %s: line %d: %v\n", name, n, err)
		}
		n += more
		for _, u := range updates {
			if err := out.Encode(u); err != nil {
				return err
			}
		}
		if err := open.trim(); err != nil {
			_, _ = fmt.Fprintf(stderr, "turnstate: idle dialogues stay in memory: %v\n", err)
		}
	}
}

// endOf reads the line that ends a dialogue. It belongs to the stream, and is no input of a conversation.
func endOf(line []byte) (dialogue string, ok bool) {
	var end struct {
		Dialogue string          `json:"dialogue"`
		Time     time.Time       `json:"time"`
		Control  tracker.Control `json:"control"`
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	ok = decoder.Decode(&end) == nil && end.Control == "end" && json.Valid(line)
	return end.Dialogue, ok
}

// lineReader reads lines of text without holding more of one than its limit.
type lineReader struct {
	in    *bufio.Reader
	limit int
}

func newLineReader(in io.Reader, limit int) lineReader {
	return lineReader{bufio.NewReader(textfile.NewReader(in)), limit}
}

// next returns a line without its ending, cut just past the limit if it is
// longer, or io.EOF. It returns early if ctx ends, and must not be called again then.
func (r lineReader) next(ctx context.Context) ([]byte, error) {
	var line []byte
	done := make(chan error, 1)
	go func() {
		for {
			part, more, err := r.in.ReadLine()
			line = append(line, part[:min(len(part), r.limit+1-len(line))]...)
			if errors.Is(err, io.EOF) && len(line) > 0 {
				err = nil
			}
			if !more {
				done <- err
				return
			}
		}
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
