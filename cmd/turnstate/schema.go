package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/cmd/turnstate/internal/probe"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

const schemaFormats = `A file may hold the terse YAML form, SGD's format, OpenAI functions, Anthropic
tools, an MCP tools/list result, JSON Schema or OpenAPI 3. "-" alone is standard input.`

func newSchemaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schema",
		Short: "Check a schema, or convert one from another format",
		Long:  "Check a schema, or convert one from another format.\n\n" + schemaFormats,
		Example: `  turnstate schema import tools.json > shop.yaml
  turnstate schema check shop.yaml`,
	}
	cmd.AddCommand(newSchemaCheckCommand(), newSchemaImportCommand())
	return cmd
}

func newSchemaImportCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Print a schema in the terse YAML form",
		Long: `Print a schema in the terse YAML form. Whatever cannot be represented is named
in a warning on standard error.

` + schemaFormats,
		Example: `  turnstate schema import tools.json > shop.yaml
  turnstate schema import openapi.yaml --json > schema.json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			report, err := readSchemaReport(cmd, args)
			if err != nil {
				return err
			}
			for _, p := range report.Problems {
				cmd.PrintErrln(p.Error())
			}
			if err := schemaVerdict(report, false); err != nil {
				return err
			}
			if asJSON {
				return writeSchemaJSON(cmd.OutOrStdout(), report.Services)
			}
			_, err = cmd.OutOrStdout().Write(schemas.Format(report.Services))
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print SGD's JSON format instead")
	return cmd
}

// schemaCheck is the result of "schema check".
type schemaCheck struct {
	OK bool `json:"ok"`
	*schemas.Report
	Types []slotType `json:"types"`
	// Links is null if the model was not run.
	Links []probe.Link `json:"links"`
}

func newSchemaCheckCommand() *cobra.Command {
	var asJSON, strict, noModel bool
	var model modelFlags
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "List a schema's errors and warnings, and show how it is understood",
		Long: `List a schema's errors and warnings with their files and lines, and show how it
is understood: each slot's type, and which values carry over between services.
The model is run to find slots and intents that it cannot tell apart.

Files are checked together, as they would be loaded. The exit status is 1 if
there is an error.

` + schemaFormats,
		Example: `  turnstate schema check pizza.yaml
  turnstate schema check --strict --json rooms.yaml parking.yaml`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			report, err := readSchemaReport(cmd, args)
			if err != nil {
				return err
			}
			if report.Err() != nil {
				report.Services = []schemas.Service{}
			}
			check := schemaCheck{Report: report, Types: slotTypes(report.Services)}
			var modelErr error
			if !noModel && len(report.Services) > 0 {
				check.Links, modelErr = runSchemaProbes(cmd, &model, report)
			}
			report.Problems = append([]schemas.Problem{}, report.Problems...) // [] in JSON, not null
			verdict := cmp.Or(modelErr, schemaVerdict(report, strict))
			check.OK = verdict == nil
			if asJSON {
				err = writeSchemaJSON(cmd.OutOrStdout(), check)
			} else {
				_, err = cmd.OutOrStdout().Write(check.text())
			}
			if err != nil {
				return err
			}
			return verdict
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the report as JSON")
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&noModel, "no-model", false, "skip the checks that run the model")
	model.register(cmd)
	return cmd
}

func readSchemaReport(cmd *cobra.Command, paths []string) (*schemas.Report, error) {
	if !slices.Contains(paths, "-") {
		return schemas.Check(paths...), nil
	}
	if len(paths) > 1 {
		return nil, usageError("standard input cannot be mixed with files")
	}
	const pastTheLimit = 32 << 20 // so that the loader refuses it, in its own words
	src, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), pastTheLimit))
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", err)
	}
	return schemas.CheckSource("-", src), nil
}

// schemaVerdict returns an error that sums up a report that does not pass.
func schemaVerdict(r *schemas.Report, strict bool) error {
	if r.Err() != nil || strict && len(r.Problems) > 0 {
		return fmt.Errorf("the schema has %s", schemaTally(r))
	}
	return nil
}

func schemaTally(r *schemas.Report) string {
	warnings := 0
	for _, p := range r.Problems {
		if p.Warning {
			warnings++
		}
	}
	count := func(n int, noun string) string {
		if n != 1 {
			noun += "s"
		}
		return fmt.Sprint(n, " ", noun)
	}
	return count(len(r.Problems)-warnings, "error") + " and " + count(warnings, "warning")
}

func (c schemaCheck) text() []byte {
	var b bytes.Buffer
	for i := range c.Services {
		describeSchemaService(&b, &c.Services[i])
	}
	c.describeInferences(&b)
	for _, p := range c.Problems {
		fmt.Fprintln(&b, p.Error())
	}
	if c.OK {
		fmt.Fprintf(&b, "ok: %s\n", schemaTally(c.Report))
	}
	return b.Bytes()
}

func describeSchemaService(b *bytes.Buffer, s *schemas.Service) {
	fmt.Fprintf(b, "service %s\n", s.Name)
	w := tabwriter.NewWriter(b, 0, 0, 2, ' ', 0)
	for _, in := range s.Intents {
		notes := []string{"read-only"}
		if in.Transactional {
			notes[0] = "transactional"
		}
		if len(in.Required) > 0 {
			notes = append(notes, "requires "+strings.Join(in.Required, ", "))
		}
		if in.Permission != "" {
			notes = append(notes, "permission "+in.Permission)
		}
		_, _ = fmt.Fprintf(w, "  intent\t%s\t%s\n", in.Name, strings.Join(notes, "; "))
	}
	starts := tracker.RangeStarts(s)
	for i := range s.Slots {
		_, _ = fmt.Fprintf(w, "  slot\t%s\t%s\n", s.Slots[i].Name, describeSchemaSlot(&s.Slots[i], starts[s.Slots[i].Name]))
	}
	_ = w.Flush() // writes to memory
	b.WriteByte('\n')
}

func describeSchemaSlot(s *schemas.Slot, start string) string {
	var notes []string
	add := func(when bool, note string) {
		if when {
			notes = append(notes, note)
		}
	}
	listed := s.Categorical && s.Type != schemas.TypeBoolean
	add(s.Type != "", string(s.Type))
	if t, basis := tracker.SlotType(s); s.Type == "" {
		add(t != schemas.TypeText && basis == "declared", string(t))
		add(t != schemas.TypeText && basis != "declared", fmt.Sprintf("%s (inferred from its %s)", t, basis))
		add(t == schemas.TypeText && !s.Categorical, "text (inferred)")
	}
	inferred := map[bool]string{true: " (inferred)"}
	add(tracker.SlotUnit(s) != "", "in "+tracker.SlotUnit(s)+inferred[s.Unit+s.Currency == ""])
	add(start != "", "ends the range from "+start+inferred[s.Start == ""])
	add(listed && len(s.Values) <= 8, "one of "+strings.Join(s.Values, ", "))
	add(listed && len(s.Values) > 8, fmt.Sprintf("one of %d values", len(s.Values)))
	if s.Min != nil {
		add(true, fmt.Sprint("at least ", *s.Min))
	}
	if s.Max != nil {
		add(true, fmt.Sprint("at most ", *s.Max))
	}
	add(s.Pattern != "", "matches "+s.Pattern)
	add(s.List, "list")
	add(s.Sensitive, "sensitive")
	return strings.Join(notes, "; ")
}

func writeSchemaJSON(out io.Writer, v any) error {
	enc := json.NewEncoder(out)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	return enc.Encode(v)
}
