package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// The benchmarks run the real model for a fixed time: use -benchtime 1x. The
// server is a process of its own on SQLite, and shares the cores with its clients.

const concurrent = 64

var orders = []string{
	"I'd like to order a large margherita",
	"Make it two of them, with olives and ham",
	"Deliver it to 4 Elm Street tomorrow at 7 pm",
	"No, sorry, I meant 8 pm",
	"How much will that be?",
}

func openModel() (*tracker.Tracker, error) {
	services := must(schemas.Parse("pizza.yaml", must(fs.ReadFile(schemas.Examples(), "pizza.yaml"))))
	return tracker.Open(context.Background(), models.Default(), services)
}

// load is what some time of running gave.
type load struct {
	latencies []time.Duration
	elapsed   time.Duration
}

func (l *load) rate() float64 { return float64(len(l.latencies)) / l.elapsed.Seconds() }

func (l *load) report(b *testing.B, prefix string) {
	if len(l.latencies) == 0 {
		b.Fatal("no turn was answered")
	}
	slices.Sort(l.latencies)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(l.rate(), prefix+"turns/s")
	for _, p := range []int{50, 99} {
		b.ReportMetric(l.latencies[len(l.latencies)*p/100].Seconds()*1000, fmt.Sprintf("%sp%d-ms", prefix, p))
	}
}

// run adds a period in which each conversation sends a turn as soon as its last is answered.
func (l *load) run(b *testing.B, period time.Duration, say func(conversation, n int) error) {
	var mu sync.Mutex
	var group sync.WaitGroup
	start := time.Now()
	for c := range concurrent {
		group.Go(func() {
			for n := c; time.Since(start) < period; n++ {
				sent := time.Now()
				if err := say(c, n); err != nil {
					b.Error(err)
					return
				}
				mu.Lock()
				l.latencies = append(l.latencies, time.Since(sent))
				mu.Unlock()
			}
		})
	}
	group.Wait()
	l.elapsed += time.Since(start)
}

var errShed = errors.New("shed")

// overHTTP starts a warm server with some conversations, and returns a way to send them keyed turns.
func overHTTP(b *testing.B, conversations int) (child, func(conversation, n int) error) {
	process := startChild(b, tempFile(b), "real")
	urls := make([]string, conversations)
	for i := range urls {
		urls[i] = process.url + (&site{t: b, url: process.url}).create("") + "/turns"
	}
	var keys atomic.Int64
	say := func(c, n int) error {
		a, err := exchange("POST", urls[c%len(urls)], turn(orders[n%len(orders)]), "Idempotency-Key", fmt.Sprint(keys.Add(1)))
		switch {
		case err != nil || a.status == 200:
			return err
		case a.status == 429:
			return errShed
		}
		return errors.New(a.body)
	}
	check(b, say(0, 0))
	return process, say
}

func BenchmarkConversations(b *testing.B) {
	t, err := openModel()
	if err != nil {
		b.Skip(err)
	}
	defer func() { check(b, t.Close()) }()
	must(t.NewConversation().User(b.Context(), orders[0]))
	var conversations [concurrent]*tracker.Conversation
	for i := range conversations {
		conversations[i] = t.NewConversation()
	}
	direct := func(c, n int) error {
		_, err := conversations[c].User(b.Context(), orders[n%len(orders)])
		return err
	}
	_, served := overHTTP(b, concurrent)
	var inProcess, http load
	for b.Loop() {
		for range 2 { // in turn, so that a drift in the machine's speed touches both
			inProcess.run(b, 2500*time.Millisecond, direct)
			http.run(b, 2500*time.Millisecond, served)
		}
	}
	inProcess.report(b, "direct-")
	http.report(b, "http-")
	b.ReportMetric(100*http.rate()/inProcess.rate(), "%-of-direct")
}

// BenchmarkOverload finds the sustainable rate, and then offers ten times that
// without waiting for answers.
func BenchmarkOverload(b *testing.B) {
	const period, maxRequests, maxOpen = 7 * time.Second, 50_000, 900
	t, err := openModel()
	if err != nil {
		b.Skip(err)
	}
	check(b, t.Close())
	process, say := overHTTP(b, 4*concurrent)
	var sustained, admitted load
	sustained.run(b, 2500*time.Millisecond, say)
	rate := 10 * sustained.rate()
	var mu sync.Mutex
	var sent, shed int
	var sending time.Duration
	for b.Loop() {
		var group sync.WaitGroup
		open, start := make(gate, maxOpen), time.Now()
		for n := 0; n < maxRequests && time.Since(start) < period; n++ {
			due := start.Add(time.Duration(float64(n) / rate * float64(time.Second)))
			time.Sleep(time.Until(due))
			check(b, open.enter(b.Context()))
			sent++
			group.Go(func() {
				defer open.leave()
				err := say(n, n)
				mu.Lock()
				defer mu.Unlock()
				switch {
				case err == nil:
					admitted.latencies = append(admitted.latencies, time.Since(due))
				case errors.Is(err, errShed):
					shed++
				default:
					b.Error(err)
				}
			})
		}
		sending += time.Since(start)
		group.Wait()
		admitted.elapsed += time.Since(start)
	}
	admitted.report(b, "admitted-")
	b.ReportMetric(sustained.rate(), "sustained-turns/s")
	b.ReportMetric(float64(sent)/sending.Seconds(), "offered/s")
	b.ReportMetric(100*float64(shed)/float64(sent), "%-shed")
	// Only Linux says this.
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.cmd.Process.Pid))
	var kib float64
	if _, peak, ok := strings.Cut(string(status), "VmHWM:"); ok {
		must(fmt.Sscan(peak, &kib))
		b.ReportMetric(kib*1024/1e6, "peak-MB")
	}
}
