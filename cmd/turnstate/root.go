package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/tracker"
)

// Exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// commands builds the subcommands. Those that track a conversation add base to their options.
func commands(base []tracker.Option) []*cobra.Command {
	return []*cobra.Command{
		newAdaptCommand(),
		newChatCommand(base),
		newFetchCommand(),
		newSchemaCommand(),
		newPredictCommand(base),
		newScoreCommand(),
		newEvalCommand(base),
		newAuditCommand(),
		newTrackCommand(base),
		newServeCommand(base),
		newTestCommand(base),
	}
}

func newRootCommand(base []tracker.Option) *cobra.Command {
	root := &cobra.Command{
		Use:   "turnstate",
		Short: "Track what a user wants through a conversation",
		Long: `turnstate reads a conversation and a set of service schemas, and says after each
user turn what the user wants: the intent, the slot values, how sure it is, and
which words each value rests on.

Results go to standard output, progress and errors to standard error.
Exit status: 0 done, 1 failed, 2 wrong usage.`,
		Example: `  turnstate chat --schema pizza.yaml
  turnstate track --schema pizza.yaml conversation.jsonl
  turnstate eval sgd --split dev --limit 50`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("turnstate {{.Version}}\n")
	root.AddCommand(commands(base)...)
	return root
}

// run executes one command line and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, base ...tracker.Option) int {
	root := newRootCommand(base)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	started := false
	watchStart(root, &started)

	cmd, err := root.ExecuteContextC(ctx)
	var usage wrongUsage
	switch {
	case err == nil:
		return exitDone
	case !started || errors.As(err, &usage):
		_, _ = fmt.Fprintf(stderr, "turnstate: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitUsage
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	_, _ = fmt.Fprintf(stderr, "turnstate: %v\n", err)
	return exitFailed
}

// watchStart makes each command record that its work began. An error before
// that is cobra's, about a command name, flag or argument, and so wrong usage.
func watchStart(cmd *cobra.Command, started *bool) {
	if work := cmd.RunE; work != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return work(cmd, args)
		}
	} else if !cmd.Runnable() {
		// Left alone, cobra answers a missing subcommand with help and success.
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError("unknown command %q for %q", args[0], cmd.CommandPath())
			}
			cmd.PrintErrln(cmd.UsageString())
			return usageError("a command is needed")
		}
	}
	for _, sub := range cmd.Commands() {
		watchStart(sub, started)
	}
}

type wrongUsage struct{ error }

func (w wrongUsage) Unwrap() error { return w.error }

// usageError formats an error that gives exit status 2.
func usageError(format string, args ...any) error {
	return wrongUsage{fmt.Errorf(format, args...)}
}

// version returns the module version that the Go tool stamped from the repository.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
