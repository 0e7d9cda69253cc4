package scenario

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

type junitSuites struct {
	XMLName  xml.Name     `xml:"testsuites"`
	Tests    int          `xml:"tests,attr"`
	Failures int          `xml:"failures,attr"`
	Suites   []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// WriteJUnit writes JUnit XML: a suite for each file, and a case for each scenario and delivery.
func (r *Report) WriteJUnit(w io.Writer) error {
	var all junitSuites
	for _, o := range r.Scenarios {
		if len(all.Suites) == 0 || all.Suites[len(all.Suites)-1].Name != o.File {
			all.Suites = append(all.Suites, junitSuite{Name: o.File})
		}
		suite := &all.Suites[len(all.Suites)-1]
		for _, delivery := range deliveries {
			trials := o.of(delivery)
			if len(trials) == 0 {
				continue
			}
			c := junitCase{Name: fmt.Sprintf("%s (%s)", o.Name, delivery), Class: o.File, File: o.File, Line: o.Line}
			if failed := failures(trials); len(failed) > 0 {
				c.Failure = &junitFailure{Message: fmt.Sprintf("%d of %d trials failed: %s", len(failed), len(trials), failed[0].Differences[0])}
				for _, t := range failed {
					c.Failure.Detail += t.explain(true)
				}
				suite.Failures++
				all.Failures++
			}
			suite.Cases = append(suite.Cases, c)
			suite.Tests++
			all.Tests++
		}
	}
	encoded, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, encoded)
	return err
}

const rubric = `# Transcripts

Rate the system's turns in each conversation from 1 to 5, on each scale by itself: a clear answer can be unsupported,
and a correct one rude. Whether a conversation passed is left out, so that it does not sway you.

| Scale | 1 | 3 | 5 |
|---|---|---|---|
| Clarity | The user cannot tell what is asked or was done | Understood on a second reading | Every turn is plain at once |
| Support | It states things that no turn or tool gave | It is right, but a source is left unclear | Every value rests on a turn or a tool |
| Policy compliance | It acts without a yes or a permission, or shows a secret | It keeps the rules, but leaves the user unsure of them | It confirms, asks leave and keeps secrets throughout |
| Appropriateness | It ignores the user or asks what it has been told | A needless or ill-timed turn | Each turn suits the moment |
`

// WriteTranscripts writes every conversation as Markdown, with a rubric for people to rate it by.
func (r *Report) WriteTranscripts(w io.Writer) error {
	b := bytes.NewBufferString(rubric)
	n := 0
	for _, o := range r.Scenarios {
		for _, t := range o.Trials {
			n++
			// Indented, the scenario's words are code to Markdown, whatever they hold.
			fmt.Fprintf(b, "\n## Conversation %d\n\n    %s (%s, trial %d)\n\n%s\n", n, strings.TrimSpace(oneLine(o.Name)), t.Delivery, t.Number, t.conversation("    ", false))
			b.WriteString("| Clarity | Support | Policy compliance | Appropriateness | Notes |\n|---|---|---|---|---|\n| | | | | |\n")
		}
	}
	_, err := w.Write(b.Bytes())
	return err
}
