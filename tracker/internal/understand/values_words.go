package understand

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// keepWords gives a value back the model's own words, where the parsers moved its ends and
// that changed nothing: "6" for a number of days says as much as "6 days".
func (v valued) keepWords(model []reading.Slot) {
	for _, own := range model {
		read, slot := v.slot(own.Name), v.sv.Schema.Slot(own.Name)
		if slot == nil || slot.Categorical || own.Op != reading.Set || read.Op != reading.Set || len(own.Values) != 1 || len(read.Values) != 1 {
			continue
		}
		was, now := own.Values[0], read.Values[0]
		at, said := v.located(was)
		if !said || was.Value == now.Value || !at.Overlaps(spanOf(now)) {
			continue
		}
		a, b := values.Read(slot, was.Value, v.context(slot)), values.Read(slot, now.Value, v.context(slot))
		if a.Problem == "" && a.Constraints == nil && b.Constraints == nil && a.Readings != nil &&
			slices.EqualFunc(a.Readings, b.Readings, func(x, y values.Reading) bool { return x.Canonical == y.Canonical }) {
			read.Values = []reading.Mention{v.mention(at, now.P)}
			v.put(read)
		}
	}
}
