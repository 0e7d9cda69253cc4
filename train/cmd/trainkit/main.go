// Command trainkit prepares the encoder's training data and fits the small
// models that ship beside it. scripts/train.py calls it; see docs/training.md.
package main

import (
	"os"

	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "trainkit", Short: "Prepare training data for turnstate's encoder", SilenceUsage: true}
	root.AddCommand(newExamplesCommand(), newMenusCommand(), newCheckCommand(), newLinksCommand(), newCalibrateCommand(), newMeasureCommand())
	if root.Execute() != nil {
		os.Exit(1)
	}
}
