//go:build cgo

package measure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// toolFile has a tool for each of n pairs of an action and a thing.
func toolFile(n int) []schemas.Service {
	actions := strings.Fields("create cancel renew find move export approve archive copy rename")
	things := strings.Fields("invoice permit locker course parcel contract report badge survey voucher")
	s := schemas.Service{Name: "tools"}
	for i := range n {
		action, thing := actions[i%10], fmt.Sprint(things[i/10%10], strings.Repeat(" draft", i/100))
		intent := schemas.Intent{Name: fmt.Sprint(action, "_", i), Description: action + " a " + thing, Transactional: true}
		for _, slot := range []string{"reference", "owner", "date"} {
			intent.Required = append(intent.Required, fmt.Sprint(slot, "_", i))
			s.Slots = append(s.Slots, schemas.Slot{Name: fmt.Sprint(slot, "_", i), Description: "The " + slot + " of the " + thing})
		}
		s.Intents = append(s.Intents, intent)
	}
	return []schemas.Service{s}
}

// BenchmarkTools times a first turn on one thread, once the tools have been embedded.
func BenchmarkTools(b *testing.B) {
	const request, filler = "Please renew invoice K-204 for Dana Iqbal by Friday.", "It has been a long week at the office. "
	for _, text := range []string{request, strings.Repeat(filler, (tracker.MaxTurnBytes-len(request))/len(filler)) + request} {
		for _, n := range []int{5, 500} {
			b.Run(fmt.Sprint(len(text), "bytes/", n, "tools"), func(b *testing.B) {
				t, err := tracker.Open(b.Context(), models.Default(), toolFile(n), tracker.WithThreads(1), tracker.WithRuntimeFetch())
				if err != nil {
					b.Fatal(err)
				}
				defer func() { _ = t.Close() }()
				turn := func() {
					if _, err := t.NewConversation().User(b.Context(), text); err != nil {
						b.Fatal(err)
					}
				}
				turn()
				for b.Loop() {
					turn()
				}
			})
		}
	}
}
