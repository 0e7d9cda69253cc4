// Package linkfit fits the two models of package links.
package linkfit

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mat"

	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/softmax"
)

// Kinded is a slot with its kind, in the terms of train/corpus/README.md.
type Kinded struct {
	Slot schemas.Slot
	Kind string
}

// publicKinds are model-written labels for the slots of SGD's and MultiWOZ's
// train schemas, matched against "service.slot". The first match wins.
var publicKinds = []struct {
	pattern *regexp.Regexp
	kind    string
}{
	{regexp.MustCompile(`^RideSharing.*destination|taxi-destination`), "address.destination"},
	{regexp.MustCompile(`taxi-departure`), "address.origin"},
	{regexp.MustCompile(`_station|_airport|pickup_location|venue$|^Events.*event_location|(hotel|restaurant|theater|attraction|property)[_-]name`), "venue"},
	{regexp.MustCompile(`address|event_location`), "address"},
	{regexp.MustCompile(`origin|from_location|-departure$`), "city.origin"},
	{regexp.MustCompile(`^(Buses|Flights|train).*(destination|to_location)`), "city.destination"},
	{regexp.MustCompile(`city|location|destination|where_to|\.area`), "city"},
	{regexp.MustCompile(`(return|dropoff|check_out)_date`), "date.end"},
	{regexp.MustCompile(`(departure|leaving|pickup|check_in)_date`), "date.start"},
	{regexp.MustCompile(`date|day$`), "date"},
	{regexp.MustCompile(`duration|wait_time|number_of_days|bookstay`), "duration"},
	{regexp.MustCompile(`(arrival|end)_time|arriveby`), "time.end"},
	{regexp.MustCompile(`(departure|leaving|start|pickup)_time|leaveat`), "time.start"},
	{regexp.MustCompile(`time$`), "time"},
	{regexp.MustCompile(`passengers|travelers|_size|seats|tickets|riders|adults|bookpeople`), "people"},
	{regexp.MustCompile(`phone`), "phone"},
	{regexp.MustCompile(`postcode`), "postcode"},
	{regexp.MustCompile(`number_|transfers`), "count"},
	{regexp.MustCompile(`range|type|category|genre|class|cuisine|food|airlines|device|-area`), "category"},
	{regexp.MustCompile(`price|fare|fee$|amount|balance|\.rent`), "money"},
	{regexp.MustCompile(`(dentist|doctor|stylist|account)_name|artist|directed_by`), "person.other"},
	{regexp.MustCompile(`name|title|album`), "item"},
	{regexp.MustCompile(`-ref|id$`), "code"},
	{regexp.MustCompile(`rating|stars|year|^Weather|hours`), "measure"},
}

// PublicKind labels a slot of a public train schema.
func PublicKind(service string, slot schemas.Slot) string {
	for _, label := range publicKinds {
		if label.pattern.MatchString(service+"."+slot.Name) && !slices.Contains(slot.Values, "True") {
			return label.kind
		}
	}
	return string(schemas.TypeBoolean)
}

// FitKinds fills in the model of kinds.
func FitKinds(m *links.Model, slots []Kinded) error {
	m.Kinds = nil
	var rows []float64
	var labels []string
	for _, s := range slots {
		m.Kinds = append(m.Kinds, s.Kind)
		variants := []schemas.Slot{s.Slot}
		if len(labels)%3 == 0 { // the model must cope without a telling name, too
			unnamed := s.Slot
			unnamed.Name = ""
			variants = append(variants, unnamed)
		}
		for _, v := range variants {
			for _, x := range m.SlotFeatures(&v) {
				rows = append(rows, float64(x))
			}
			labels = append(labels, s.Kind)
		}
	}
	slices.Sort(m.Kinds)
	m.Kinds = slices.Compact(m.Kinds)
	counts := mat.NewDense(len(labels), len(m.Kinds), nil)
	for i, kind := range labels {
		// Roles decide most links, and have few examples.
		counts.Set(i, slices.Index(m.Kinds, kind), float64(1+strings.Count(kind, ".")))
	}
	weights, err := softmax.Fit(mat.NewDense(len(labels), len(rows)/len(labels), rows), counts, 0.1)
	if err != nil {
		return err
	}
	m.KindWeights = make([][]float32, len(m.Kinds))
	for k := range m.Kinds {
		for _, w := range weights.RawRowView(k) {
			m.KindWeights[k] = append(m.KindWeights[k], float32(short(w)))
		}
	}
	return nil
}

// short keeps links.json small.
func short(w float64) float64 { return math.Round(w*1e3) / 1e3 }
