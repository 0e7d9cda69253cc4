package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/evalsgd"
)

func newScoreCommand() *cobra.Command {
	var (
		selection     selectionFlags
		reporting     reportFlags
		path, against string
		partial       bool
	)
	cmd := &cobra.Command{
		Use:   "score DIR --split NAME --predictions PATH",
		Short: "Score any system's predictions on SGD or MultiWOZ",
		Long: `Score a file of predictions, or a folder of its parts, against the data set in DIR.
On SGD the figures are the official scorer's. A file may hold:

  dialogues in SGD's format, as one JSON array or as JSON Lines
  {"sng0073": [{"state": {"taxi": {"destination": "the station"}}}, ...], ...}
  {"dialogue_id": "sng0073", "turn": 0, "state": {...}} for each user turn, as JSON Lines

Predictions that lack a dialogue are refused, unless --ids or --partial asks for a
subset. A file written by turnstate records its --limit and --variant, and is
scored with them. The report always says how many dialogues it covers.`,
		Example: `  turnstate score sgd --split dev --predictions dev.json
  turnstate score multiwoz22 --split dev --predictions first-100.jsonl --partial
  turnstate score sgd --split dev --predictions ours.json --against theirs.json
  turnstate score sgd --split dev --predictions parts/ --mistakes 10 --report dev.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			selections, err := selection.parse()
			if err != nil {
				return err
			}
			if against != "" && selection.allVariants() {
				return usageError("--against needs one variant")
			}
			set, err := openDataSet(cmd, args[0])
			if err != nil {
				return err
			}
			if err := reporting.check(set.Kind()); err != nil {
				return err
			}
			var reports []*evalsgd.Report
			for _, sel := range selections {
				paths := []string{selection.pathFor(path, sel.Variant)}
				if against != "" {
					paths = append(paths, against)
				}
				gold, all, err := loadPredicted(cmd, set, sel, partial, paths...)
				if err != nil {
					return err
				}
				for _, predictions := range all {
					report, err := evalsgd.Score(gold, predictions, reporting.options)
					if err != nil {
						return err
					}
					reports = append(reports, report)
				}
			}
			if against == "" {
				return reporting.writeAll(cmd.OutOrStdout(), reports, &selection)
			}
			contrast, err := reports[0].Against(reports[1])
			if err != nil {
				return err
			}
			return reporting.write(cmd.OutOrStdout(), contrast)
		},
	}
	selection.register(cmd)
	selection.registerVariant(cmd)
	reporting.register(cmd)
	cmd.Flags().StringVar(&path, "predictions", "", "a file of predictions, or a folder of parts, at `PATH`")
	cmd.Flags().StringVar(&against, "against", "", "compare with another tracker's predictions at `PATH`")
	cmd.Flags().BoolVar(&partial, "partial", false, "score only the dialogues that the predictions have")
	_ = cmd.MarkFlagRequired("predictions")
	return cmd
}

// loadPredicted reads each path's predictions, and the gold that they were made for.
func loadPredicted(cmd *cobra.Command, set *data.Set, sel evalsgd.Selection, partial bool, paths ...string) (*evalsgd.Gold, []*evalsgd.Predictions, error) {
	var all []*evalsgd.Predictions
	for _, path := range paths {
		predictions, err := evalsgd.ReadPredictions(path)
		if err != nil {
			return nil, nil, err
		}
		all = append(all, predictions)
		run := predictions.Run()
		if run == nil {
			continue
		}
		if !cmd.Flags().Changed("limit") && !partial && sel.IDs == nil && sel.Limit == 0 && run.Limit > 0 {
			sel.Limit = run.Limit
			cmd.PrintErrf("%s was made with --limit %d, so only that sample is covered.\n", path, run.Limit)
		}
		if !cmd.Flags().Changed("variant") {
			sel.Variant = run.Variant
		}
	}
	gold, err := evalsgd.Load(set, sel)
	for _, predictions := range all {
		if partial && err == nil {
			gold, err = gold.Covered(predictions)
		}
	}
	return gold, all, err
}

// selectionFlags choose the dialogues for predict, score, eval and audit.
type selectionFlags struct {
	split, variant, ids string
	limit               int
}

func (f *selectionFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.split, "split", "", "the split's `NAME`: train, dev or test")
	cmd.Flags().IntVar(&f.limit, "limit", 0, "take only `N` dialogues, evenly spaced over the split")
	cmd.Flags().StringVar(&f.ids, "ids", "", "take only the dialogues whose ids `FILE` lists")
	cmd.MarkFlagsMutuallyExclusive("ids", "limit")
}

func (f *selectionFlags) registerVariant(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.variant, "variant", "", "use the schemas of SGD-X variant `1..5|all`; with all, a file x.json stands for x.v1.json to x.v5.json")
}

func (f *selectionFlags) allVariants() bool { return strings.EqualFold(f.variant, "all") }

// parse returns one selection, or one for each SGD-X variant.
func (f *selectionFlags) parse() ([]evalsgd.Selection, error) {
	if f.split == "" {
		return nil, usageError("--split NAME is needed: train, dev or test")
	}
	if f.limit < 0 {
		return nil, usageError("--limit is %d; it cannot be negative", f.limit)
	}
	first, last := 0, 0
	if f.allVariants() {
		first, last = 1, evalsgd.Variants
	} else if f.variant != "" {
		n, err := strconv.Atoi(strings.TrimPrefix(f.variant, "v"))
		if err != nil || n < 1 || n > evalsgd.Variants {
			return nil, usageError("--variant is %q; expected 1 to %d, or all", f.variant, evalsgd.Variants)
		}
		first, last = n, n
	}
	var ids []string
	if f.ids != "" {
		var err error
		if ids, err = evalsgd.ReadIDs(f.ids); err != nil {
			return nil, err
		}
	}
	var selections []evalsgd.Selection
	for v := first; v <= last; v++ {
		selections = append(selections, evalsgd.Selection{Split: f.split, Limit: f.limit, IDs: ids, Variant: v})
	}
	return selections, nil
}

// pathFor gives each variant a file of its own when all are run.
func (f *selectionFlags) pathFor(path string, variant int) string {
	if !f.allVariants() {
		return path
	}
	path = filepath.Clean(path)
	ext := filepath.Ext(path)
	return fmt.Sprintf("%s.v%d%s", strings.TrimSuffix(path, ext), variant, ext)
}

// reportFlags say how score and eval report.
type reportFlags struct {
	options evalsgd.ScoreOptions
	json    bool
	page    string
}

func (f *reportFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.options.Exact, "exact", false, "SGD: no fuzzy match in the official metrics")
	cmd.Flags().BoolVar(&f.options.AcrossTurn, "across-turn", false, "SGD: take joint accuracy over all the frames of a turn")
	cmd.Flags().IntVar(&f.options.Examples, "mistakes", 0, "show `N` mistakes of each cause")
	cmd.Flags().BoolVar(&f.json, "json", false, "write the report as JSON")
	cmd.Flags().StringVar(&f.page, "report", "", "also write a self-contained HTML page to `FILE`")
}

func (f *reportFlags) check(kind data.Kind) error {
	if f.options.Examples < 0 {
		return usageError("--mistakes is %d; it cannot be negative", f.options.Examples)
	}
	if kind != data.SGD && (f.options.Exact || f.options.AcrossTurn) {
		return usageError("--exact and --across-turn are for SGD: all else is scored on whole turns, with no fuzzy match")
	}
	return checkOutputPath(f.page)
}

// checkOutputPath finds a mistyped path before the long work, and not after it.
func checkOutputPath(path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	} else if err == nil && !info.Mode().IsRegular() {
		return nil
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".turnstate-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	_ = probe.Close()
	return os.Remove(probe.Name())
}

type textReport interface{ WriteText(io.Writer) error }

type pageReport interface {
	textReport
	WriteHTMLFile(path string) error
}

func (f *reportFlags) print(out io.Writer, report textReport) error {
	if f.json {
		return writeReportJSON(out, report)
	}
	return report.WriteText(out)
}

func (f *reportFlags) write(out io.Writer, report pageReport) error {
	if err := f.print(out, report); err != nil || f.page == "" {
		return err
	}
	return report.WriteHTMLFile(f.page)
}

// writeAll reports on one run, or on the five SGD-X variants together.
func (f *reportFlags) writeAll(out io.Writer, reports []*evalsgd.Report, selection *selectionFlags) error {
	if !selection.allVariants() {
		return f.write(out, reports[0])
	}
	summary, err := evalsgd.CompareVariants(reports)
	if err == nil {
		err = f.print(out, summary)
	}
	for i, report := range reports {
		if err == nil && f.page != "" {
			err = report.WriteHTMLFile(selection.pathFor(f.page, i+1))
		}
	}
	return err
}

func writeReportJSON(out io.Writer, report any) error {
	enc := json.NewEncoder(out)
	enc.SetIndent("", "  ")
	return enc.Encode(report)
}

func openDataSet(cmd *cobra.Command, arg string) (*data.Set, error) {
	path, err := resolveDataSet(cmd, arg)
	if err != nil {
		return nil, err
	}
	return data.Open(path)
}
