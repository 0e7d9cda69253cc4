//go:build cgo

package tracker_test

import (
	"sync"
	"testing"

	"github.com/turnstate/turnstate/tracker"
)

// Conversations share the tracker's caches and the parsers' tables, which are filled on first use.
func TestConcurrentConversationsAgree(t *testing.T) {
	tr := shopTracker(t, withDefaultModel(t), "shop.json")
	turns := []string{"hello", "deliver #W1234567 next Friday instead", "yes", "and return the lamp and the rug from #W7654321"}
	heard := make([]string, 4)
	var wg sync.WaitGroup
	for i := range heard {
		c := tr.NewConversation()
		wg.Go(func() {
			for _, text := range turns {
				wg.Go(func() { c.Snapshot() })
				u, err := c.Apply(t.Context(), tracker.Input{Speaker: tracker.User, Text: text, Time: testTime})
				if err != nil {
					t.Error(err)
					return
				}
				heard[i] += u.Next.Text + "\n"
			}
		})
	}
	wg.Wait()
	for _, other := range heard[1:] {
		if other != heard[0] {
			t.Errorf("one conversation went\n%s\nand another\n%s", heard[0], other)
		}
	}
}
