package layout

import (
	"math"

	"github.com/turnstate/turnstate/internal/reading"
)

// Calibration corrects the network's confidence in a user's value, in log odds.
// The zero value changes nothing.
type Calibration struct {
	Slope  float64 `json:"slope"`
	Offset float64 `json:"offset"`
}

// LogOdds is finite even for 0 and 1.
func LogOdds(p float64) float64 { return math.Log((p + 1e-4) / (1 - p + 1e-4)) }

// Probability turns log odds back, rounded.
func Probability(logOdds float64) float64 { return Round(1 / (1 + math.Exp(-logOdds))) }

// Apply calibrates the values of a reading.
func (c Calibration) Apply(r *reading.Reading) {
	if c.Slope <= 0 {
		return
	}
	for _, slot := range r.Slots {
		for i, v := range slot.Values {
			slot.Values[i].P = Probability(c.Slope*LogOdds(v.P) + c.Offset)
		}
	}
}
