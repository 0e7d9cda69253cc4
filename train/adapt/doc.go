// Package adapt improves a model for particular schemas from a few dozen
// labelled turns, in seconds and without Python. It is "turnstate adapt".
//
//	examples, err := adapt.ReadExamples("examples.jsonl", services)
//	report, err := adapt.Run(ctx, models.Default(), examples, "my-model", adapt.Options{})
//	model, err := models.Load("my-model")
//
// The network stays as it is. Run fits linear corrections to its scores, and
// counts which values carry over between services. It then tracks each example
// dialogue with corrections fitted to the others, and writes the folder only if
// that makes fewer mistakes. Services without examples behave exactly as before.
//
// docs/adapt.md describes the examples' format and what can be learned.
package adapt
