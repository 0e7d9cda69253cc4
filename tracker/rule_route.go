package tracker

import (
	"cmp"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
)

// Which services a turn is read against, and which of those it concerns.
const (
	readAllUpTo   = 4 // services; with more, only the recent and the shortlisted are read
	readRecent    = 2 // the focus included
	readShortlist = 2

	routeThreshold = 0.5  // relevance from which a turn concerns a service
	routeFallback  = 0.15 // below this for every service, the turn stays with the focus
)

// route picks the services that a turn concerns: the best one other than the
// focus, the focus itself, or both.
func route(readings []reading.Reading, focus string, services int) []string {
	if len(readings) == 0 {
		return nil
	}
	ranked := slices.Clone(readings)
	slices.SortStableFunc(ranked, func(a, b reading.Reading) int { return cmp.Compare(b.Relevance, a.Relevance) })
	var names []string
	turned, focusRead := false, false
	for _, r := range ranked {
		focusRead = focusRead || r.Service == focus
		if r.Relevance >= routeThreshold && (r.Service == focus || !turned) {
			names = append(names, r.Service)
			turned = turned || r.Service != focus
		}
	}
	switch best := ranked[0]; {
	case len(names) > 0:
		return names
	case best.Relevance >= routeFallback || services == 1:
		return []string{best.Service}
	case focusRead:
		return []string{focus}
	}
	return nil
}

// focusLast orders a turn's services so that the one newly turned to comes last.
func focusLast(names []string, focus string) []string {
	if i := slices.Index(names, focus); i > 0 {
		return slices.Insert(slices.Delete(names, i, i+1), 0, focus)
	}
	return names
}
