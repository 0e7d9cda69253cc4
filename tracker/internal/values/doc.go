// Package values works out what a slot's words mean: "tomorrow" as a date,
// "half six" as one of two times, "under $50" as a bound, "zurch" as a listed city.
//
// [Infer] gives a slot's type and [Pairs] a service's ranges. A [Turn] says how far a
// value reaches in the user's text, [Read] gives its [Meaning], [Split] the members of
// a list, and [Choose] the item that a reply picks. All are pure functions: the time,
// the day/month order and the words around the value arrive in a [Context]. Logs of
// version 1 are migrated through them, so a change to a reading must leave it as it
// is under Context.Version1.
//
// Only English is read. A phrase with a word that the grammar does not know has
// no reading, which is safer than the reading of its remainder.
package values
