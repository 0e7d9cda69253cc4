package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/train/internal/examples"
	"github.com/turnstate/turnstate/train/internal/extra"
	"github.com/turnstate/turnstate/train/internal/transcript"
)

// menuDialogues is how many dialogues are taken of each public set, so that none swamps the rest.
const menuDialogues = 2500

func newMenusCommand() *cobra.Command {
	var vocabulary, out, talk string
	cmd := &cobra.Command{
		Use:   "menus TRANSCRIPTS",
		Short: "Write requests and the intents or values that they choose among, for scripts/embedder.py",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			v, err := readVocabulary(vocabulary)
			if err != nil {
				return err
			}
			businesses, err := transcript.Load(args[0])
			if err != nil {
				return err
			}
			var menus bytes.Buffer
			rng := rand.New(rand.NewPCG(1, 0))
			for _, b := range businesses {
				if err := errors.Join(examples.WriteMenus(&menus, rng, v, byName(b.Services), b.Dialogues), examples.WriteValueMenus(&menus, v, b.Services, b.Dialogues)); err != nil {
					return err
				}
			}
			if talk != "" {
				if err := writeTalkMenus(&menus, rng, v, talk); err != nil {
					return err
				}
			}
			return os.WriteFile(out, menus.Bytes(), 0o644)
		},
	}
	cmd.Flags().StringVar(&vocabulary, "vocabulary", "models/default/vocab.txt", "the encoder's vocab.txt")
	cmd.Flags().StringVar(&out, "out", "menus.jsonl", "file to write")
	cmd.Flags().StringVar(&talk, "talk", "", "the public sets of people's typing and of described tools")
	return cmd
}

func readVocabulary(path string) (*wordpiece.Vocabulary, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	v, err := wordpiece.Parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return v, nil
}

func writeTalkMenus(out io.Writer, rng *rand.Rand, v *wordpiece.Vocabulary, dir string) error {
	services, dialogues, err := extra.LoadTalk(dir)
	if err != nil {
		return err
	}
	rng.Shuffle(len(dialogues), func(i, j int) { dialogues[i], dialogues[j] = dialogues[j], dialogues[i] })
	taken, byService, named := map[string]int{}, map[string][]data.Dialogue{}, byName(services)
	for _, d := range dialogues {
		source, _, _ := strings.Cut(d.ID, "/")
		if taken[source]++; taken[source] <= menuDialogues {
			byService[d.Services[0]] = append(byService[d.Services[0]], d)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byService)) {
		if err := examples.WriteMenus(out, rng, v, named, byService[name]); err != nil {
			return err
		}
	}
	return nil
}
