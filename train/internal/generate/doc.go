// Package generate makes labelled training dialogues from the model-written
// corpus in train/corpus, whose README describes the file format.
//
// Load a Corpus once and call its Dialogue method with a seeded source. The
// result is in SGD's format, with these additions:
//
//   - Wordings of categorical values have spans. A slot's spans and the values
//     of its actions are in the order said, but a categorical value that no
//     particular words stand for has no span.
//   - Several values in one action are a list, which the state holds, or
//     alternatives, which leave the slot empty until one is picked.
//   - User turns have the further acts of package reading, and Exclude, Clear,
//     Refer, Accept and Ordinal.
//   - A value that is replaced or only mentioned has no span and no action.
//
// Turns alternate and end with the user. A system turn that opens a dialogue
// without concerning any slot has no frame. Acts that the marks of an exchange
// do not settle, such as AFFIRM or CORRECT, are guessed from key words.
package generate
