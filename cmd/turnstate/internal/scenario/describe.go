package scenario

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/tracker"
)

const mask = "••••"

func quote(value string) string {
	if value == "" {
		return "none"
	}
	return `"` + value + `"`
}

func describeValues(values map[string]string) string {
	var pairs []string
	for _, slot := range slices.Sorted(maps.Keys(values)) {
		pairs = append(pairs, slot+"="+values[slot])
	}
	return strings.Join(pairs, ", ")
}

func describeCall(a *tracker.Action) string {
	text := describeValues(a.Parameters)
	for _, item := range a.Items {
		text += " [" + describeValues(item.Parameters) + "]"
	}
	return fmt.Sprintf("%s.%s(%s)", a.Service, a.Intent, strings.TrimSpace(text))
}

func (c call) String() string {
	byName := func(w wishes) map[string]string {
		values := map[string]string{}
		for slot, value := range w {
			values[slot.name] = value
		}
		return values
	}
	a := &tracker.Action{Service: c.intent.service, Intent: c.intent.name, Parameters: byName(c.values)}
	for _, item := range c.items {
		a.Items = append(a.Items, tracker.ActionItem{Parameters: byName(item)})
	}
	return describeCall(a)
}

func describeResult(r tracker.Result) string {
	switch {
	case r.Status == tracker.RolledBack:
		return "undone"
	case r.Error != "":
		return "failed: " + r.Error
	case len(r.Items) == 1:
		return describeValues(r.Items[0])
	}
	return fmt.Sprintf("%d rows", len(r.Items))
}

func lineOf(in tracker.Input) Line {
	if in.Speaker != "" {
		return Line{Speaker: string(in.Speaker), Text: in.Text}
	}
	in.Time = time.Time{}
	encoded, _ := json.Marshal(in) // it was read from JSON
	return Line{Speaker: "host", Text: string(encoded)}
}

// hideSecrets masks the sensitive values that the scenario names or the tracker found.
func (st *stage) hideSecrets() {
	secrets := st.secrets()
	snapshot := st.conversation.Snapshot()
	for _, c := range snapshot.Candidates {
		if c.Sensitive && c.Value != "" {
			secrets = append(secrets, c.Value)
		}
	}
	for _, a := range snapshot.Actions {
		for slot, value := range a.Parameters {
			if st.slot(ref{a.Service, slot}).Sensitive && value != "" {
				secrets = append(secrets, value)
			}
		}
	}
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, secret := range secrets {
		pairs = append(pairs, secret, mask)
	}
	hide := strings.NewReplacer(pairs...).Replace
	for i := range st.Differences {
		st.Differences[i] = hide(st.Differences[i])
	}
	for i := range st.Transcript {
		line := &st.Transcript[i]
		line.Text = hide(line.Text)
		for j := range line.Changes {
			line.Changes[j] = hide(line.Changes[j])
		}
	}
}
