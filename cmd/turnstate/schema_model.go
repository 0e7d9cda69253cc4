package main

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/cmd/turnstate/internal/probe"
	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// slotType is how "schema check" says a slot's values are read.
type slotType struct {
	Service string       `json:"service"`
	Slot    string       `json:"slot"`
	Type    schemas.Type `json:"type"`
	Basis   string       `json:"basis"`
	Unit    string       `json:"unit,omitempty"`
	// Start is the slot that starts the range which this one ends.
	Start string `json:"start,omitempty"`
}

func slotTypes(services []schemas.Service) []slotType {
	types := []slotType{}
	for _, s := range services {
		starts := tracker.RangeStarts(&s)
		for i := range s.Slots {
			t, basis := tracker.SlotType(&s.Slots[i])
			types = append(types, slotType{s.Name, s.Slots[i].Name, t, basis, tracker.SlotUnit(&s.Slots[i]), starts[s.Slots[i].Name]})
		}
	}
	return types
}

// runSchemaProbes adds the model's confusions to the report, and returns the links.
func runSchemaProbes(cmd *cobra.Command, flags *modelFlags, report *schemas.Report) ([]probe.Link, error) {
	options, err := flags.encoderOptions(cmd)
	if err != nil {
		return nil, err
	}
	var enc *encoder.Encoder
	model, err := flags.model()
	if err == nil {
		enc, err = encoder.Open(cmd.Context(), model, options)
	}
	if err != nil {
		return nil, fmt.Errorf("%w (--no-model skips the checks that need the model)", err)
	}
	defer func() { _ = enc.Close() }()
	for i := range report.Services {
		s := &report.Services[i]
		if len(s.Slots)+len(s.Intents) > probe.MaxElements {
			cmd.PrintErrf("The model was not run on service %q: it has more than %d slots and intents.\n", s.Name, probe.MaxElements)
			continue
		}
		confusions, err := probe.Confusions(cmd.Context(), enc, s)
		if err != nil {
			return nil, err
		}
		for _, c := range confusions {
			warn := report.WarnSlot
			if c.Intent {
				warn = report.WarnIntent
			}
			warn(s.Name, c.Name, fmt.Sprintf("service %q: %s", s.Name, c))
		}
	}
	if len(report.Services) > probe.MaxLinked {
		cmd.PrintErrf("Links are not listed: there are more than %d services.\n", probe.MaxLinked)
		return nil, nil
	}
	return probe.Links(cmd.Context(), enc, report.Services)
}

// describeInferences lists the links, and says how to override whatever was inferred.
func (c schemaCheck) describeInferences(b *bytes.Buffer) {
	if slices.ContainsFunc(c.Types, func(t slotType) bool { return t.Basis != "declared" }) {
		b.WriteString("To override an inferred type, give the slot one, as in \"type: text\".\n\n")
	}
	if slices.ContainsFunc(c.Types, func(t slotType) bool { return t.Start != "" }) {
		b.WriteString("To override a range, give its end \"start: SLOT\" or \"start: none\".\n\n")
	}
	if c.Links == nil || len(c.Links) == 0 && len(c.Services) < 2 {
		return
	}
	b.WriteString("links\n")
	example := probe.Link{Service: "SERVICE", Link: schemas.Link{Slot: "SLOT", FromService: "OTHER", FromSlot: "SLOT"}}
	w := tabwriter.NewWriter(b, 0, 0, 2, ' ', 0)
	for _, l := range c.Links {
		note := "declared"
		if l.Forbid {
			note = "forbidden"
		} else if !l.Declared {
			note, example = fmt.Sprintf("inferred, %.2f", l.P), l
		}
		_, _ = fmt.Fprintf(w, "  %s.%s\tfrom %s.%s\tin %s\t%s\n", l.Service, l.Slot, l.FromService, l.FromSlot, cmp.Or(l.Intent, "any intent"), note)
	}
	_ = w.Flush() // writes to memory
	if len(c.Links) == 0 {
		b.WriteString("  none\n")
	}
	fmt.Fprintf(b, "\nTo forbid a link, add to its service (here %s) a line like this. Without \"forbid\" it declares one.\n"+
		"  links: [{slot: %s, from: %s.%s, forbid: true}]\n\n", example.Service, example.Slot, example.FromService, example.FromSlot)
}
