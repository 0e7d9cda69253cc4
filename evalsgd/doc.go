// Package evalsgd measures a tracker on SGD, SGD-X and MultiWOZ.
//
// Three types carry the work. [Gold] is a split of a data set, or an evenly
// spaced sample of one. [Predictions] are a tracker's states for those
// dialogues: ours, from [Predict], or any system's, from [ReadPredictions].
// [Score] compares the two and gives a [Report], which can be written as text,
// JSON or one HTML page.
//
//	set, err := data.Open("sgd")
//	gold, err := evalsgd.Load(set, evalsgd.Selection{Split: "dev"})
//	predictions, err := evalsgd.ReadPredictions("dev.json")
//	report, err := evalsgd.Score(gold, predictions, evalsgd.ScoreOptions{})
//	accuracy, _ := report.Metric("#ALL_SERVICES", "joint_goal_accuracy")
//
// On SGD the metrics are the official scorer's, figure for figure. Unlike it,
// Score never passes over a missing dialogue or turn: it returns an error that
// names the place.
//
// [Report.Against] compares two trackers, and [ScoreExamples] reports on labelled
// dialogues about your own schemas.
//
// [CompareVariants] sums up reports on the five SGD-X variants. [Audit] turns
// the comparison round, and looks for gold labels that the text does not bear out.
//
// Gold and Predictions are held in memory whole. The causes of mistakes and the
// ranks of audit findings come from rules of thumb: they say where to look.
package evalsgd
