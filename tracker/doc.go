// Package tracker follows a conversation and says, after each user turn, what
// the user wants and what to do next.
//
// A [Tracker] holds the model and the services. Open one, and keep it:
//
//	services, err := schemas.Load("pizza.yaml")
//	t, err := tracker.Open(ctx, models.Default(), services)
//	defer t.Close()
//
// A [Conversation] is one dialogue. Each input gives an [Update]:
//
//	c := t.NewConversation()
//	update, err := c.User(ctx, "I want a large pizza tomorrow at 7 pm")
//	fmt.Println(update.State.Value("Pizza", "time"), update.Next)
//
// Its [State] holds each service's intent and values, and it lists each
// [Request], which is one use of one intent. A [Value] has a
// confidence, a source and the words that it rests on. Its [Move] is a
// suggestion, with wording; a host that only wants the state can ignore it.
//
// # What the system said
//
// "Yes" and "the large one" mean something only after what came before, so pass
// the system's turns to [Conversation.System], whether the words are your own or
// the move's. If you always say the move's words, [WithMovesSaid] saves you that
// call. With neither, the tracker assumes that its questions were asked, but
// never that an offer or a confirmation was made.
//
// # Actions
//
// The tracker runs no tools. On [MoveExecute], make the call in Move.Action and
// pass the outcome to [Conversation.Report]. A transactional call is released
// once, after the user has said yes to exactly its values. If those change
// afterwards, the action is flagged for you to roll back.
//
// # Saving
//
// A conversation is an append-only log with one [Event] for each input.
// [Conversation.Save] and [Tracker.Restore] write and read all of it;
// [Conversation.Record] and [Conversation.Replay] work an event at a time, for
// databases. An event holds its effects on the state, so restoring runs no
// model and no rule, and needs no schema.
//
// # Caveats
//
// The model reads English, one exchange at a time, and can be wrong. A value in
// doubt stays in the state, marked by Value.Stale or Value.Conflict: check both
// before using a value outside an [Action]. Updates and logs hold sensitive
// values in the clear; wording, [Handoff] and [Snapshot.Masked] hide them.
package tracker
