package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const chatHelp = `  /set SLOT VALUE   /clear SLOT   /undo SLOT   edit the state (SLOT or SERVICE.SLOT)
  /grant NAME   /refuse NAME                   decide a permission
  /consent   /handoff   /resume                share the transcript; pass to a person and back
  /say TEXT                                    speak as the system, in place of its last move
  /json LINE                                   any input line of "turnstate track"
  /fix SLOT [VALUE]   /fix intent NAME         correct how your last turn was understood
  /save FILE                                   add this dialogue to examples for "turnstate adapt"
  /help   /quit`

func newChatCommand(base []tracker.Option) *cobra.Command {
	var flags trackerFlags
	var manual, quiet bool
	flags.base = base
	cmd := &cobra.Command{
		Use:   "chat --schema FILE...",
		Short: "Talk to a form-filling assistant for your schemas",
		Long: `Chat is an assistant for any schema. It asks for what is missing, repairs what is
in doubt, confirms, and prints the call. After each turn it shows what changed
and the state.

No tool is run. Each call is taken to succeed, unless you pass --manual-results
and report it yourself with /json. These commands act as the host:

` + chatHelp,
		Example: `  turnstate chat --schema pizza.yaml
  turnstate chat --schema pizza.yaml --schema florist.yaml --few-questions`,
		RunE: func(cmd *cobra.Command, args []string) error {
			flags.schemas = append(flags.schemas, args...)
			t, err := flags.open(cmd, tracker.WithMovesSaid())
			if err != nil {
				return err
			}
			defer func() { _ = t.Close() }()
			c := &chat{tracker: t, conversation: t.NewConversation(), out: cmd.OutOrStdout(), manual: manual, quiet: quiet}
			return c.run(cmd.Context(), cmd.InOrStdin(), cmd.ErrOrStderr())
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&manual, "manual-results", false, "wait for each call's result to be reported with /json")
	cmd.Flags().BoolVar(&quiet, "quiet", false, "show only what the assistant says, and the calls")
	return cmd
}

type chat struct {
	tracker       *tracker.Tracker
	conversation  *tracker.Conversation
	out           io.Writer
	err           error // the first from out
	manual, quiet bool
	example       example
}

// printf writes a line. Control characters, which could drive the terminal, become spaces.
func (c *chat) printf(format string, args ...any) {
	line := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, args...))
	if c.err == nil {
		_, c.err = fmt.Fprintln(c.out, line)
	}
}

func (c *chat) run(ctx context.Context, in io.Reader, stderr io.Writer) error {
	file, isFile := in.(*os.File)
	interactive := isFile && term.IsTerminal(int(file.Fd()))
	if interactive {
		c.printf("Type /help for commands, /quit to leave.")
	}
	c.printf("turnstate: What can I help you with?")
	lines := newLineReader(in, tracker.MaxInputBytes)
	if interactive {
		// A terminal sends no byte order mark, and looking for one would wait past a first line such as "?".
		lines = lineReader{bufio.NewReader(in), tracker.MaxInputBytes}
	}
	for c.err == nil {
		if interactive {
			_, _ = fmt.Fprint(c.out, "you: ")
		}
		raw, err := lines.next(ctx)
		line := strings.TrimSpace(string(raw))
		switch {
		case errors.Is(err, io.EOF), line == "/quit":
			return nil
		case err != nil:
			return err
		case line == "":
		case line == "/help":
			c.printf("%s", chatHelp)
		default:
			if err := c.hear(ctx, line); ctx.Err() != nil {
				return ctx.Err()
			} else if err != nil {
				_, _ = fmt.Fprintf(stderr, "turnstate: %v\n", err)
			}
		}
	}
	return c.err
}

// hear applies a line, and plays the host's part until it is the user's turn again.
func (c *chat) hear(ctx context.Context, line string) error {
	command, rest, _ := strings.Cut(line, " ")
	if command == "/save" {
		return c.save(strings.TrimSpace(rest))
	}
	in, err := c.parse(line)
	for fixing := command == "/fix"; err == nil; fixing = false {
		var update *tracker.Update
		if update, err = c.conversation.Apply(ctx, in); err != nil {
			break
		}
		c.example.note(in, update, fixing)
		c.show(update, in.Result == nil)
		next, action := update.Next, update.Next.Action
		if next.Kind == tracker.MoveExecute {
			c.printf("  call %s: %s.%s(%s)", action.ID, action.Service, action.Intent, c.parameters(action))
		}
		switch {
		case c.manual || action == nil:
			return nil
		case next.Kind == tracker.MoveExecute && action.Transactional:
			in = tracker.Input{Result: &tracker.Result{Action: action.ID}}
		case next.Kind == tracker.MoveExecute && slices.ContainsFunc(update.Requests, func(r tracker.Request) bool {
			return r.Status == tracker.RequestOpen && r.ID != action.Request
		}):
			c.printf("turnstate: No tool is connected, so that call is as far as I go.")
			in = tracker.Input{Edit: &tracker.Edit{Op: tracker.EditIntent, Service: action.Service, Value: tracker.NoIntent}}
		case next.Kind == tracker.MoveExecute:
			// There are no results to offer, and an empty answer would claim that none exist.
			c.printf("turnstate: No tool is connected, so that call is as far as I go. Is there anything else?")
			in = tracker.Input{Speaker: tracker.System, Text: "Is there anything else?",
				Acts: []tracker.Act{{Service: action.Service, Act: "NOTIFY_SUCCESS"}, {Service: action.Service, Act: "REQ_MORE"}}}
		case next.Kind == tracker.MoveWarn && action.Rollback:
			in = tracker.Input{Result: &tracker.Result{Action: action.ID, Status: tracker.RolledBack}}
		default:
			return nil
		}
	}
	return err
}

func (c *chat) parse(line string) (tracker.Input, error) {
	if !strings.HasPrefix(line, "/") {
		return tracker.Input{Speaker: tracker.User, Text: line}, nil
	}
	command, rest, _ := strings.Cut(line[1:], " ")
	rest = strings.TrimSpace(rest)
	switch command {
	case "set", "clear", "undo":
		name, value, _ := strings.Cut(rest, " ")
		var fits []*tracker.Edit
		for _, s := range c.tracker.Services() {
			if slot := strings.TrimPrefix(name, s.Name+"."); s.Slot(slot) != nil {
				fits = append(fits, &tracker.Edit{Op: tracker.EditOp(command), Service: s.Name, Slot: slot, Value: strings.TrimSpace(value)})
			}
		}
		if len(fits) != 1 {
			return tracker.Input{}, fmt.Errorf("%d slots are named %q; write SERVICE.SLOT", len(fits), name)
		}
		return tracker.Input{Edit: fits[0]}, nil
	case "fix":
		return c.parseFix(rest)
	case "grant", "refuse":
		if rest == "" {
			return tracker.Input{}, fmt.Errorf("/%s needs the name of a permission", command)
		}
		return tracker.Input{Permissions: map[string]bool{rest: command == "grant"}}, nil
	case "consent":
		return tracker.Input{Consent: map[string]bool{tracker.ConsentTranscript: true}}, nil
	case "handoff", "resume":
		return tracker.Input{Control: tracker.Control(command)}, nil
	case "say":
		return tracker.Input{Speaker: tracker.System, Text: rest}, nil
	case "json":
		return tracker.ParseInput([]byte(rest))
	}
	return tracker.Input{}, fmt.Errorf("unknown command /%s; try /help", command)
}

func (c *chat) show(u *tracker.Update, withState bool) {
	if !c.quiet {
		for _, change := range u.Changes {
			c.printf("  · %s", change)
		}
		for _, name := range slices.Sorted(maps.Keys(u.State)) {
			if withState && u.Event != "system" {
				c.showGoal(name, u.State[name])
			}
		}
		for _, r := range u.Requests {
			for i, item := range r.Items {
				if withState && r.Status == tracker.RequestOpen {
					c.showGoal(r.ID, tracker.Goal{Intent: fmt.Sprint("item ", i+1), Slots: item})
				}
			}
			if withState && r.Waiting {
				c.showGoal(r.ID, tracker.Goal{Intent: r.Intent + ", waiting", Slots: r.Slots})
			}
		}
	}
	if u.Next.Text != "" {
		c.printf("turnstate: %s", u.Next.Text)
	}
	switch {
	case u.Next.Kind == tracker.MoveHandoff:
		c.printf("  handed off: %s; /resume takes it back", u.Next.Reason)
	case u.Next.Permission != "":
		c.printf("  %s; use /grant or /refuse", u.Next.Reason)
	}
}

func (c *chat) showGoal(service string, goal tracker.Goal) {
	c.printf("  %s: %s", service, goal.Intent)
	for _, slot := range slices.Sorted(maps.Keys(goal.Slots)) {
		v := goal.Slots[slot]
		text, notes := v.Value, fmt.Sprintf("%s, %.2f", v.Source, v.Confidence)
		if v.Sensitive {
			text = "••••"
		} else if v.Canonical != "" && v.Canonical != v.Value {
			text += " → " + v.Canonical
		}
		if v.Conflict != "" {
			notes += ", " + string(v.Conflict)
		}
		c.printf("    %s = %s (%s)", slot, text, notes)
	}
}

func (c *chat) parameters(a *tracker.Action) string {
	services := c.tracker.Services()
	service := services[slices.IndexFunc(services, func(s schemas.Service) bool { return s.Name == a.Service })]
	describe := func(values map[string]string) (pairs []string) {
		for _, slot := range slices.Sorted(maps.Keys(values)) {
			value := values[slot]
			if service.Slot(slot).Sensitive {
				value = "••••"
			}
			pairs = append(pairs, fmt.Sprintf("%s=%q", slot, value))
		}
		return pairs
	}
	all := describe(a.Parameters)
	for _, item := range a.Items {
		all = append(all, "{"+strings.Join(describe(item.Parameters), ", ")+"}")
	}
	return strings.Join(all, ", ")
}
