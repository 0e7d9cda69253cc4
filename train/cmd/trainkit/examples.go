package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/examples"
)

type examplesOptions struct {
	vocabulary, out, split string
	seed                   uint64
	unseen                 bool
}

func newExamplesCommand() *cobra.Command {
	var o examplesOptions
	cmd := &cobra.Command{
		Use:   "examples FOLDER=FRAMES...",
		Short: "Write training examples, drawing so many frames from each source",
		Long: `Write training examples, drawing so many frames from each source.

A source is a data set in SGD's or MultiWOZ's layout, a corpus folder of YAML
files, a folder of transcripts, or the folder of extra sets. A small source is
drawn from again and again. Only a train split is augmented.`,
		Example: "  trainkit examples --vocabulary models/default/vocab.txt --out train.jsonl sgd=60000 train/corpus=30000",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return o.run(cmd.ErrOrStderr(), args) },
	}
	cmd.Flags().StringVar(&o.vocabulary, "vocabulary", "models/default/vocab.txt", "the encoder's vocab.txt")
	cmd.Flags().StringVar(&o.out, "out", "train.jsonl", "file to write")
	cmd.Flags().StringVar(&o.split, "split", "train", "train or dev")
	cmd.Flags().Uint64Var(&o.seed, "seed", 1, "random seed")
	cmd.Flags().BoolVar(&o.unseen, "unseen", false, "keep only services that the train split lacks")
	return cmd
}

func (o *examplesOptions) run(log io.Writer, sources []string) error {
	if o.split != "train" && o.split != "dev" {
		return fmt.Errorf("--split %s: examples come from train or dev only", o.split)
	}
	vocabulary, err := readVocabulary(o.vocabulary)
	if err != nil {
		return err
	}
	w := examples.Writer{Vocabulary: vocabulary, Paraphrases: map[*schemas.Service][]*schemas.Service{}}
	rng := rand.New(rand.NewPCG(o.seed, 0))
	if o.split == "train" {
		w.Augment = rng
	}
	var chosen []examples.Labelled
	for _, source := range sources {
		at := strings.LastIndexByte(source, '=')
		n, err := strconv.Atoi(source[at+1:])
		if at < 0 || err != nil || n < 1 {
			return fmt.Errorf("source %q: write it as FOLDER=FRAMES", source)
		}
		frames, err := o.read(rng, source[:at], n, w.Paraphrases)
		if err != nil {
			return err
		}
		frames = examples.Narrow(rng, frames)
		_, _ = fmt.Fprintf(log, "%s: %d frames from %d\n", source[:at], n, len(frames))
		chosen = append(chosen, examples.Choose(rng, frames, n)...)
	}
	return writeGroups(o.out, w, examples.Group(rng, chosen))
}

func writeGroups(path string, w examples.Writer, groups [][]examples.Labelled) error {
	file, err := os.Create(path + ".part")
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(file, 1<<20)
	for _, group := range groups {
		if err = w.Write(out, group); err != nil {
			break
		}
	}
	if err = errors.Join(err, out.Flush(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), path)
}
