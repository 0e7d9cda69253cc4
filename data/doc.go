// Package data reads and downloads the public dialogue data sets: SGD with its
// SGD-X variants, MultiWOZ 2.1 and MultiWOZ 2.2.
//
// [Open] recognises a data set by its files and returns a [Set]. Whatever the
// layout, a Set gives each split's schemas and streams its conversations as
// [Dialogue] values in SGD's format, so one loop serves them all:
//
//	set, err := data.Open(dir)
//	...
//	services, err := set.Services("dev")
//	...
//	for dialogue, err := range set.Dialogues("dev") {
//		if err != nil {
//			return err
//		}
//		...
//	}
//
// [Fetch] downloads an official release for Open, [Set.Variant] renames SGD as
// SGD-X does, and [ReadFile] streams a single file, such as a tracker's predictions.
//
// # Caveats
//
// Files are checked as they are read, so an error can follow good dialogues:
// do not use a result until the sequence has ended. A copy that lacks some of
// its numbered files still opens, and [Set.Gaps] says what it lacks. MultiWOZ
// is cut down to its five scored domains and carries no dialogue acts. One
// dialogue may take up at most 16 MiB of JSON.
package data
