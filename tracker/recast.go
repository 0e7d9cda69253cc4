package tracker

import "github.com/turnstate/turnstate/tracker/internal/state"

// recast copies a value between a public type and its mirror in package state. The
// public types are declared here, and not aliased, so that they are documented here.
func recast[T any](from any) (to T) {
	state.Copy(&to, from)
	return to
}
