//go:build cgo

package evalsgd

import (
	"testing"

	"github.com/turnstate/turnstate/internal/ortlib"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/tracker"
)

func TestDefaultModelIgnoresLabelsAndThreads(t *testing.T) {
	if _, err := ortlib.Find(""); err != nil {
		t.Skip(err)
	}
	open := func(threads int) *tracker.Tracker {
		tr, err := tracker.Open(t.Context(), models.Default(), nil, tracker.WithThreads(threads))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = tr.Close() })
		return tr
	}
	checkBlind(t, open(1), open(4), tinyGold)
}
