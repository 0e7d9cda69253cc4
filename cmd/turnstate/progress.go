package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on standard error. It draws nothing unless that is a
// terminal, and is safe for concurrent use.
type progress struct {
	bar *progressbar.ProgressBar // nil when quiet
}

// newProgress starts a bar that counts to total, or a spinner if total is not positive.
func newProgress(stderr io.Writer, label string, total int) *progress {
	return startProgress(stderr, label, int64(total), progressbar.OptionShowIts())
}

func startProgress(stderr io.Writer, label string, total int64, unit progressbar.Option) *progress {
	if !isTerminal(stderr) {
		return &progress{}
	}
	if total <= 0 {
		total = -1
	}
	return &progress{bar: progressbar.NewOptions64(total, unit,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)}
}

// Add counts n more items. A bar that cannot be drawn is no reason to stop work.
func (p *progress) Add(n int) {
	if p.bar != nil {
		_ = p.bar.Add(n)
	}
}

// Finish erases the bar. It may be called more than once.
func (p *progress) Finish() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

// isTerminal reports whether a reader or writer is an interactive terminal.
func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
