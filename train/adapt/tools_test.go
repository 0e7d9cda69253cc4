//go:build cgo

package adapt

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// The codes are a print shop's own, so no model can know which words mean which.
const printSchema = `
service: Press
slots:
  stock: {description: Paper stock, values: [S1, S2, S3]}
  job: What is printed
  invoice: Invoice number
  reason: Why it is disputed
intents:
  Print: {description: Print a job, required: [job, stock], transactional: true}
  Dispute: {description: Dispute an invoice, required: [invoice], optional: [reason], transactional: true}
`

// printRequests returns model-written requests, each with its job and stock.
func printRequests(jobs string) (requests [][3]string) {
	stocks := [][2]string{{"the shiny paper", "S1"}, {"kraft", "S2"}, {"the thick card", "S3"}}
	frames := []string{"print the %s on %s", "can you print our %s on %s please", "I need %s printed, use %s", "please print some %s, on %s this time"}
	for i, job := range strings.Fields(jobs) {
		requests = append(requests, [3]string{fmt.Sprintf(frames[i%len(frames)], job, stocks[i%3][0]), job, stocks[i%3][1]})
	}
	return requests
}

func TestAdaptingOneToolKeepsTheOthers(t *testing.T) {
	services := must(schemas.Parse("press.yaml", []byte(printSchema)))(t)
	var text strings.Builder
	for i, r := range printRequests("flyers posters menus labels tickets brochures invitations certificates postcards leaflets programmes " +
		"catalogues bookmarks calendars coasters vouchers maps manuals") {
		fmt.Fprintf(&text, `{"dialogue":"%d","speaker":"user","text":%q,"state":{"Press":{"intent":"Print","slots":{"job":%q,"stock":%q}}}}`+"\n", i, r[0], r[1], r[2])
	}
	dir, options := filepath.Join(t.TempDir(), "model"), encoder.Options{FetchRuntime: true}
	report := must(Run(t.Context(), models.Default(), must(readText(t, services, text.String()))(t), dir, Options{Encoder: options}))(t)
	if !reflect.DeepEqual(report.Kept, []string{"Press.Dispute"}) {
		t.Errorf("the intents without examples are %v", report.Kept)
	}
	fresh := printRequests("stickers newsletters envelopes badges placemats receipts tags folders banners reports diaries forms")
	var right [2]int
	var dispute [2]tracker.State
	for i, model := range []*models.Model{models.Default(), must(models.Load(dir))(t)} {
		tr := must(tracker.Open(t.Context(), model, services))(t)
		for _, r := range fresh {
			if state := must(tr.NewConversation().User(t.Context(), r[0]))(t).State; state.Value("Press", "job") == r[1] && state.Value("Press", "stock") == r[2] {
				right[i]++
			}
		}
		dispute[i] = must(tr.NewConversation().User(t.Context(), "I want to dispute invoice 4410"))(t).State
		_ = tr.Close()
	}
	if t.Logf("%d of %d new requests were right, and %d are", right[0], len(fresh), right[1]); right[1] < len(fresh)*3/4 || right[1] <= right[0] {
		t.Error("adapting gained too little")
	}
	if dispute[0]["Press"].Intent != "Dispute" || !reflect.DeepEqual(dispute[0], dispute[1]) {
		t.Errorf("an intent without examples went from %+v to %+v", dispute[0], dispute[1])
	}
}
