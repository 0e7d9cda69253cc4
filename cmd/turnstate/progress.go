package main

import (
	"fmt"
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

// downloadProgress returns a callback for a download and a function that erases
// its bar. A download that begins is announced even off a terminal, since a
// command may start one unasked.
func downloadProgress(stderr io.Writer, what string) (report func(done, total int64), finish func()) {
	var p *progress
	var shownTotal int64
	finish = func() {
		if p != nil {
			p.Finish()
		}
	}
	return func(done, total int64) {
		if p == nil {
			_, _ = fmt.Fprintf(stderr, "Fetching %s...\n", what)
		}
		if p == nil || total != shownTotal {
			finish()
			p, shownTotal = startProgress(stderr, what, total, progressbar.OptionShowBytes(true)), total
		}
		if p.bar != nil && done > 0 {
			_ = p.bar.Set64(done)
		}
	}, finish
}

// isTerminal reports whether a reader or writer is an interactive terminal.
func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
