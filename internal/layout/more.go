package layout

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
)

// more returns the probability of one of the further scores, or 0 if it is negligible or the model lacks it.
func (d decoder) more(marker, column int) float64 {
	if d.More == nil {
		return 0
	}
	if p := sigmoid(d.More[marker*MoreColumns+column]); p >= negligible {
		return p
	}
	return 0
}

// moreOfTurn reads the further scores of the whole turn. Of several windows, the one least like a yes gives the verdict.
func (d decoder) moreOfTurn(r *reading.Reading) {
	if d.More == nil {
		return
	}
	for i, act := range MoreActs {
		if p := d.more(0, moreActs+i); p > r.UserActs[act] {
			r.UserActs[act] = p
		}
	}
	verdict := map[reading.Verdict]float64{}
	for i, p := range softmax(d.More, span(moreVerdict, len(Verdicts), 1)) {
		if p >= negligible {
			verdict[Verdicts[i]] = Round(p)
		}
	}
	if r.Verdict == nil || verdict[reading.VerdictYes] <= r.Verdict[reading.VerdictYes] {
		r.Verdict = verdict
	}
	r.AsksLeave = new(d.more(0, moreLeave))
}

// agree settles outputs that contradict each other. A turn that asks for nothing and gives nothing
// starts no further request, and a no that adds to a list only members that it has restates the list.
func agree(f *reading.Frame, r *reading.Reading) {
	gives := slices.ContainsFunc(r.Slots, func(s reading.Slot) bool { return s.Op != reading.Keep })
	if !gives && max(r.UserActs[reading.AskTask], r.UserActs[reading.InformIntent], r.UserActs[reading.AffirmIntent]) < 0.5 {
		if delete(r.UserActs, reading.Another); f.Finished && r.Intent == f.Task {
			r.Intent = ""
		}
	}
	for i, s := range r.Slots {
		if !s.Adds || s.Dropped != nil || r.UserActs[reading.Negate] < 0.5 {
			continue
		}
		members := held(f, f.Service.Slot(s.Name))
		r.Slots[i].Adds = slices.ContainsFunc(s.Values, func(m reading.Mention) bool {
			return !slices.ContainsFunc(members, func(member string) bool { return strings.EqualFold(member, m.Value) })
		})
	}
}

func (d decoder) tag(token, tag int) float64 { return sigmoid(d.Tags[token*Tags+tag]) }

// listEdit reads whether a list's new values join it, and which of them leave it instead.
func (d decoder) listEdit(s *reading.Slot) {
	m := d.marker(s.Name)
	if !m.List || s.Op != reading.Set || d.Tags == nil || d.Features[m.At]&fFilled == 0 || d.more(m.At, moreAdds) < 0.5 {
		return
	}
	var kept []reading.Mention
	for _, v := range s.Values {
		if first, _, ok := d.Sides[UserSide].cover(v); ok && d.tag(first, tagDropped) >= 0.5 {
			s.Dropped = append(s.Dropped, v)
		} else {
			kept = append(kept, v)
		}
	}
	if s.Values, s.Adds = kept, kept != nil; kept == nil {
		s.Op, s.Values, s.Dropped = reading.Exclude, s.Dropped, nil
	}
}

// boundaryReach is over how many tokens the start of a part may be spread: "and" or "also" would both do.
const boundaryReach = 3

// Parts cuts the user's turn where a further request or item begins. It returns nil for a turn of one part.
// The inputs may be of several parts of a schema, whose scores are averaged.
func Parts(inputs []*Input, scores []Scores) []reading.Part {
	type start struct{ request, item, n float64 }
	starts := map[int]start{}
	var offsets []int
	for i, in := range inputs {
		d, w := decoder{in, scores[i]}, in.Sides[UserSide]
		for j, t := range w.Tokens {
			if d.Tags == nil || t.Inner || j == 0 {
				continue
			}
			s, seen := starts[t.Start]
			if !seen {
				offsets = append(offsets, t.Start)
			}
			starts[t.Start] = start{s.request + d.tag(w.At+j, tagRequest), s.item + d.tag(w.At+j, tagItem), s.n + 1}
		}
	}
	slices.Sort(offsets)
	p := func(i int) float64 { s := starts[offsets[i]]; return (s.request + s.item) / s.n }
	parts := []reading.Part{{}}
	for i := range offsets {
		sum, peak := 0.0, true
		for j := max(0, i-boundaryReach/2); j <= min(len(offsets)-1, i+boundaryReach/2); j++ {
			sum, peak = sum+p(j), peak && (p(j) < p(i) || p(j) == p(i) && j >= i)
		}
		if s := starts[offsets[i]]; peak && sum >= 0.5 {
			parts[len(parts)-1].End = offsets[i]
			parts = append(parts, reading.Part{Start: offsets[i], Item: s.item > s.request})
		}
	}
	if len(parts) == 1 {
		return nil
	}
	parts[len(parts)-1].End = len(inputs[0].Sides[UserSide].Text)
	return parts
}
