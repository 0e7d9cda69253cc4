// Package values works out what a slot's words mean: "tomorrow" as a date,
// "half six" as one of two times, "under $50" as a bound, "zurch" as a listed city.
//
// [Infer] gives a slot's type, [Read] the [Meaning] of a value, and [Split] the
// members of a list. All are pure functions: the time, the day/month order and
// the words around the value arrive in a [Context]. Logs of version 1 are
// migrated through them, so a changed reading must keep the old one for those.
//
// Only English is read. A phrase with a word that the grammar does not know has
// no reading, which is safer than the reading of its remainder.
package values
