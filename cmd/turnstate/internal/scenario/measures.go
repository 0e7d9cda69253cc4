package scenario

import "slices"

const reportVersion = 1

// Report is the outcome of a run. Its JSON form is what "turnstate test --json" prints.
type Report struct {
	Version  int    `json:"version"`
	Seed     uint64 `json:"seed"`
	Repair   bool   `json:"repair"`
	Careless bool   `json:"careless,omitempty"`
	// Measures are over the simulated scenarios, by delivery.
	Measures  map[Delivery]*Measures `json:"measures"`
	Scenarios []Outcome              `json:"scenarios"`
}

// Outcome is the trials of one scenario.
type Outcome struct {
	Name   string   `json:"name"`
	File   string   `json:"file"`
	Line   int      `json:"line"`
	Tags   []string `json:"tags,omitempty"`
	Trials []Trial  `json:"trials"`
}

// Measures sum up the trials of one delivery. Shares run from 0 to 1.
type Measures struct {
	Scenarios int `json:"scenarios"`
	Trials    int `json:"trials"`
	// Completion is the share of trials that passed.
	Completion float64 `json:"task_completion"`
	// Wrong counts the wrong calls released, and OtherFailures the failed trials without one.
	Wrong         int `json:"wrong_calls"`
	OtherFailures int `json:"other_failures"`
	// PassK holds, at k-1, the chance that k trials of a scenario all pass.
	PassK []float64 `json:"pass_k"`
	// Aptitude is the 90th percentile of a scenario's scores (1 for a pass, else 0), and
	// Unreliability that less the 10th. Both are means over the scenarios.
	Aptitude      float64 `json:"aptitude"`
	Unreliability float64 `json:"unreliability"`
	// Turns, Words and Unnecessary are means over the trials.
	Turns       float64 `json:"user_turns"`
	Words       float64 `json:"user_words"`
	Unnecessary float64 `json:"unnecessary_turns"`
	Repairs     int     `json:"repairs"`
	// RepairSuccess is nil without repairs, and HandoffCompleteness without handoffs.
	RepairSuccess       *float64 `json:"repair_success"`
	Stale               int      `json:"stale_values"`
	Abandonment         float64  `json:"abandonment"`
	Handoffs            int      `json:"handoffs"`
	HandoffCompleteness *float64 `json:"handoff_completeness"`
	// ByTag is the completion of the scenarios that have each tag.
	ByTag map[string]float64 `json:"by_tag,omitempty"`
}

// of returns the trials of one delivery.
func (o *Outcome) of(delivery Delivery) []Trial {
	return slices.DeleteFunc(slices.Clone(o.Trials), func(t Trial) bool { return t.Delivery != delivery })
}

func failures(trials []Trial) []Trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t Trial) bool { return t.Passed() })
}

// Tally returns how many trials of a delivery there are, and how many of them failed.
func (r *Report) Tally(delivery Delivery) (trials, failed int) {
	for _, o := range r.Scenarios {
		all := o.of(delivery)
		trials, failed = trials+len(all), failed+len(failures(all))
	}
	return trials, failed
}

func (r *Report) measure() {
	r.Measures = map[Delivery]*Measures{}
	for _, delivery := range []Delivery{Sharded, Whole, Messages} {
		if m := measure(r.Scenarios, delivery); m.Trials > 0 {
			r.Measures[delivery] = m
		}
	}
}

// mean gathers an average.
type mean struct {
	sum float64
	n   int
}

func (m *mean) add(x float64) { m.sum, m.n = m.sum+x, m.n+1 }

func (m *mean) value() float64 { return m.sum / float64(max(m.n, 1)) }

func score(ok bool) float64 {
	if ok {
		return 1
	}
	return 0
}

func measure(outcomes []Outcome, delivery Delivery) *Measures {
	m := &Measures{ByTag: map[string]float64{}}
	var completion, aptitude, spread, turns, words, unnecessary, abandoned, handoff mean
	var passK []mean
	tags, repaired := map[string]*mean{}, 0
	for _, o := range outcomes {
		trials := o.of(delivery)
		if len(trials) == 0 {
			continue
		}
		var scores []float64
		for _, t := range trials {
			scores = append(scores, score(t.Passed()))
			completion.add(score(t.Passed()))
			turns.add(float64(t.Turns))
			words.add(float64(t.Words))
			unnecessary.add(float64(t.Unnecessary))
			abandoned.add(score(t.Abandoned))
			m.Repairs, repaired, m.Stale = m.Repairs+t.Repairs, repaired+t.Repaired, m.Stale+t.Stale
			m.Wrong, m.OtherFailures = m.Wrong+t.Wrong, m.OtherFailures+int(score(t.Wrong == 0 && !t.Passed()))
			m.Handoffs += int(score(t.Handoff != nil))
			for _, ok := range t.Handoff {
				handoff.add(score(ok))
			}
			for _, tag := range o.Tags {
				if tags[tag] == nil {
					tags[tag] = &mean{}
				}
				tags[tag].add(score(t.Passed()))
			}
		}
		for k := range trials {
			if k == len(passK) {
				passK = append(passK, mean{})
			}
			passK[k].add(allPass(len(trials), len(trials)-len(failures(trials)), k+1))
		}
		aptitude.add(percentile(scores, 0.9))
		spread.add(percentile(scores, 0.9) - percentile(scores, 0.1))
	}
	m.Scenarios, m.Trials = aptitude.n, completion.n
	m.Completion, m.Aptitude, m.Unreliability = completion.value(), aptitude.value(), spread.value()
	m.Turns, m.Words, m.Unnecessary, m.Abandonment = turns.value(), words.value(), unnecessary.value(), abandoned.value()
	for _, p := range passK {
		m.PassK = append(m.PassK, p.value())
	}
	for tag, share := range tags {
		m.ByTag[tag] = share.value()
	}
	if m.Repairs > 0 {
		m.RepairSuccess = new(float64(repaired) / float64(m.Repairs))
	}
	if m.Handoffs > 0 {
		m.HandoffCompleteness = new(handoff.value())
	}
	return m
}

// allPass returns C(passed, k) / C(n, k): the chance that k of n trials, drawn without replacement, all passed.
func allPass(n, passed, k int) float64 {
	p := 1.0
	for i := range k {
		p *= float64(max(passed-i, 0)) / float64(n-i)
	}
	return p
}

// percentile interpolates linearly between the two nearest ranks.
func percentile(scores []float64, p float64) float64 {
	sorted := slices.Sorted(slices.Values(scores))
	at := p * float64(len(sorted)-1)
	low := int(at)
	return sorted[low] + (at-float64(low))*(sorted[min(low+1, len(sorted)-1)]-sorted[low])
}
