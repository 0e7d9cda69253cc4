//go:build cgo

package evalsgd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// BenchmarkTurn times whole user turns of SGD dev on one thread: text only,
// services given, schemas already encoded. If TURNSTATE_PYTHON names a Python
// with scripts/requirements.txt, it times the baseline on the same frames.
func BenchmarkTurn(b *testing.B) {
	gold := devSample(b, "sgd", 12)
	tr, err := openDefault(b, 1).ForServices(gold.services)
	if err != nil {
		b.Fatal(err)
	}
	var dialogues [][]tracker.Input
	var frames [][2]string
	turns := 0.0
	for i := range gold.dialogues {
		inputs, err := gold.view(&gold.dialogues[i], &Run{Services: true})
		if err != nil {
			b.Fatal(err)
		}
		dialogues = append(dialogues, inputs)
		system := ""
		for _, in := range inputs {
			if in.Speaker == tracker.System {
				system = in.Text
				continue
			}
			turns++
			for _, name := range in.Services {
				frames = append(frames, [2]string{schemaText(gold.byName[name]), system + " " + in.Text})
			}
		}
	}
	pass := func() {
		for _, inputs := range dialogues {
			c := tr.NewConversation()
			for _, in := range inputs {
				if _, err := c.Apply(b.Context(), in); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	pass()
	for b.Loop() {
		pass()
	}
	ours := b.Elapsed().Seconds() / float64(b.N)
	b.ReportMetric(1e3*ours/turns, "ms/turn")
	if python := os.Getenv("TURNSTATE_PYTHON"); python != "" {
		theirs := baseline(b, python, frames)
		b.ReportMetric(1e3*theirs/turns, "baseline-ms/turn")
		b.ReportMetric(theirs/ours, "times-faster")
	}
}

func schemaText(s *schemas.Service) string {
	parts := []string{s.Description}
	for _, intent := range s.Intents {
		parts = append(parts, intent.Description)
	}
	for _, slot := range s.Slots {
		if parts = append(parts, slot.Description); slot.Categorical {
			parts = append(parts, slot.Values...)
		}
	}
	return strings.Join(parts, " ")
}

func baseline(b *testing.B, python string, frames [][2]string) (seconds float64) {
	input, _ := json.Marshal(frames)
	cmd := exec.Command(python, "../scripts/baseline.py", "1")
	cmd.Stdin = bytes.NewReader(input)
	out, err := cmd.Output()
	if err == nil {
		seconds, err = strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	}
	if err != nil {
		b.Fatal("scripts/baseline.py: ", err)
	}
	return seconds
}

// timeTurns returns how long each of n user turns about a pizza takes.
func timeTurns(b *testing.B, tr *tracker.Tracker, n int) []time.Duration {
	exchanges := [][2]string{
		{"What would you like?", "I want to order a large pizza with ham"},
		{"When would you like it?", "Tomorrow at 7 pm"},
		{"Where should we bring it?", "To 12 Mill Lane, please"},
		{"A large pizza with ham at 7 pm, is that right?", "No, make it a medium"},
		{"A medium pizza with ham at 7 pm, is that right?", "Sorry, change the time to 8 pm"},
	}
	c, times := tr.NewConversation(), make([]time.Duration, n)
	for i := range times {
		began, exchange := time.Now(), exchanges[i%len(exchanges)]
		if err := c.System(b.Context(), exchange[0]); err != nil {
			b.Fatal(err)
		}
		if _, err := c.User(b.Context(), exchange[1]); err != nil {
			b.Fatal(err)
		}
		times[i] = time.Since(began)
	}
	return times
}

// pizzaAmong returns a one-thread tracker of the pizza service and n-1 others,
// which are SGD's training services over and over.
func pizzaAmong(b *testing.B, n int) *tracker.Tracker {
	services, err := schemas.Load("../schemas/examples/pizza.yaml")
	if err != nil {
		b.Fatal(err)
	}
	if n > 1 {
		others, err := schemas.Load(dataDir(b, "sgd/train/schema.json"))
		if err != nil {
			b.Fatal(err)
		}
		for i := 0; len(services) < n; i++ {
			other := others[i%len(others)]
			other.Name = fmt.Sprint(other.Name, "_", i)
			services = append(services, other)
		}
	}
	tr, err := openDefault(b, 1).ForServices(services)
	if err != nil {
		b.Fatal(err)
	}
	timeTurns(b, tr, 10)
	return tr
}

// BenchmarkLateTurn compares turn 200 with turn 5, which has the same words.
func BenchmarkLateTurn(b *testing.B) {
	tr := pizzaAmong(b, 1)
	var early, late time.Duration
	for b.Loop() {
		times := timeTurns(b, tr, 200)
		early, late = early+times[4], late+times[199]
	}
	b.ReportMetric(float64(late)/float64(early), "turn200/turn5")
}

// BenchmarkRouting compares a conversation among 100 services with the same among one.
func BenchmarkRouting(b *testing.B) {
	trackers := []*tracker.Tracker{pizzaAmong(b, 1), pizzaAmong(b, 100)}
	var totals [2]time.Duration
	for b.Loop() {
		for i, tr := range trackers {
			for _, d := range timeTurns(b, tr, 5) {
				totals[i] += d
			}
		}
	}
	b.ReportMetric(float64(totals[1])/float64(totals[0]), "100services/1")
}
