package scenario

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/tracker"
)

// user is a simulated person with a goal. It is shown each move and answers in
// text. It has no access to the conversation or its state.
type user struct {
	voice
	whole    bool    // it says all that it knows of a task at once
	careless bool    // it says yes to any confirmation
	waiting  []*task // not begun
	open     []*job  // begun; the last is the present topic
	goal     wishes  // what it wants now
	told     wishes  // what it has said or agreed to

	lastCall *tracker.Action // the latest confirmation that it was shown
	approved *tracker.Action // the latest that it said yes to
	upset    bool            // something has happened since that yes which calls for another
	cutOff   bool            // the line dropped, so the next yes cannot count
	eventful bool            // it has changed its mind, or the host has stepped in
	leaving  bool
	gaveUp   bool
}

// job is a task in progress.
type job struct {
	*task
	untold    []*shard // to be said in turn
	reserved  []*shard // to be said only if asked for
	triggered []*shard
	done      bool
	resumed   bool // another topic came between
	insists   *shard
}

// view is what the user is shown between two of its turns.
type view struct {
	move    tracker.Move
	doubt   tracker.ConflictKind // why a clarification says it is asking
	results []tracker.Item       // of the latest search; the user knows only what the move's text names
	done    []ref                // transactions announced as done
	looked  []*tracker.Action    // searches made since the user spoke
	undone  bool
	failed  bool
}

// reaction is what happens next: the user speaks, the host acts, or, with neither, the conversation ends.
type reaction struct {
	text    string
	host    *shard
	wasted  bool   // the turn says nothing that has not been said
	repairs wishes // values that the turn sets out to put right
}

func (u *user) react(v view) reaction {
	if u.leaving {
		return reaction{}
	}
	if len(u.open) == 0 {
		return u.next(v)
	}
	j := u.open[len(u.open)-1]
	j.done = j.done || slices.Contains(v.done, j.intent)
	// A look-up is answered in passing where the system goes on to something else.
	j.done = j.done || slices.ContainsFunc(v.looked, func(a *tracker.Action) bool {
		return j.intent == ref{a.Service, a.Intent} && len(u.differences(a)) == 0 && len(v.results) == 1 && len(u.offered(v)) > 0 &&
			(v.move.Action == nil || v.move.Action.ID != a.ID)
	})
	u.upset = u.upset || v.failed
	if v.move.Kind == tracker.MoveConfirm {
		u.lastCall = v.move.Action
	}
	if v.move.Kind == tracker.MoveHandoff {
		r, _ := u.fire(j, v, onHandoff)
		return r
	}
	if j.insists != nil {
		if j.insists.does == wantsPerson || j.done && !v.undone || j.pursuedBy(v.move) {
			return reaction{text: u.shard(j.insists), wasted: true}
		}
		return u.finish(v)
	}
	if j.done {
		if r, ok := u.fire(j, v, onDone); ok {
			return r
		}
		return u.finish(v)
	}
	if r, ok := u.fire(j, v, u.occasions(j, v)...); ok {
		return r
	}
	r := u.respond(j, v)
	j.resumed = false
	return r
}

// pursuedBy reports whether a move carries on with the job.
func (j *job) pursuedBy(m tracker.Move) bool {
	return m.Service == j.intent.service && (m.Slot != "" || m.Action != nil && m.Kind != tracker.MoveWarn || m.Kind == tracker.MoveClarify)
}

// occasions lists the triggers that a move meets.
func (u *user) occasions(j *job, v view) []trigger {
	m := v.move
	mine := m.Action != nil && (ref{m.Action.Service, m.Action.Intent}) == j.intent
	var all []trigger
	if m.Permission != "" {
		all = append(all, onPermission)
	}
	if m.Kind == tracker.MoveWarn || v.failed || m.Kind == tracker.MoveClarify && v.blocks() {
		all = append(all, onProblem)
	}
	if mine && m.Kind == tracker.MoveOffer && !v.failed && len(j.untold) == 0 {
		all = append(all, onOffer)
	}
	if mine && m.Kind == tracker.MoveConfirm && (u.careless || len(u.differences(m.Action)) == 0) {
		all = append(all, onConfirm)
	}
	if j.pursuedBy(m) {
		all = append(all, onQuestion)
	}
	return all
}

// blocks reports whether a clarification is about the world, and not about what the user said.
func (v view) blocks() bool {
	return slices.Contains([]tracker.ConflictKind{
		tracker.ConflictInvalid, tracker.ConflictContradicted, tracker.ConflictStale, tracker.ConflictExpired,
	}, v.doubt)
}

// fire takes up the first of the job's shards whose time has come.
func (u *user) fire(j *job, v view, now ...trigger) (reaction, bool) {
	asked := ref{v.move.Service, v.move.Slot}
	i := slices.IndexFunc(j.triggered, func(s *shard) bool {
		_, about := s.gives[asked]
		// A mind is changed only about what has been said.
		unsaid := slices.ContainsFunc(j.untold, func(t *shard) bool { return overlap(s.gives, t.gives) })
		elsewhere := s.when == onProblem && v.move.Slot != "" && len(s.gives) > 0 && !about
		return slices.Contains(now, s.when) && !unsaid && !elsewhere
	})
	if i < 0 {
		return reaction{}, false
	}
	s := j.triggered[i]
	j.triggered = slices.Delete(j.triggered, i, i+1)
	u.upset, u.eventful = true, true
	switch {
	case s.silent():
		u.cutOff = s.host != nil && s.host.Channel == tracker.ChannelInterrupted
		return reaction{host: s}, true
	case s.task != nil:
		j.resumed = true
		return u.begin(s.task, v), true
	}
	maps.Copy(u.goal, s.gives)
	j.reserved = slices.DeleteFunc(j.reserved, func(t *shard) bool { return overlap(s.gives, t.gives) })
	j.done = j.done && len(s.gives) == 0
	if s.does != "" {
		j.insists = s
	}
	var r reaction
	switch _, about := s.gives[asked]; {
	case s.say != nil || s.does != "":
		r.text = u.tell(j, s)
	case about && len(s.gives) == 1 && v.move.Kind == tracker.MoveClarify:
		r.text = u.choose(asked, v.move)
	default:
		r.text = u.lead("change", u.tell(j, s))
	}
	if !s.vague {
		r.repairs = s.gives
	}
	return r, true
}

func overlap(a, b wishes) bool {
	return slices.ContainsFunc(a.slots(), func(slot ref) bool { _, ok := b[slot]; return ok })
}

// finish closes the present topic and turns to an interrupted one, the next one, or the door.
func (u *user) finish(v view) reaction {
	u.open = u.open[:len(u.open)-1]
	v.done, v.looked, v.failed, v.undone = nil, nil, false, false
	return u.react(v)
}

func (u *user) next(v view) reaction {
	if len(u.waiting) == 0 {
		u.leaving = true
		return reaction{text: u.reply("bye")}
	}
	t := u.waiting[0]
	// What the host does before a task begins comes first.
	if i := slices.IndexFunc(t.shards, func(s *shard) bool { return s.silent() && s.when == inTurn }); i >= 0 {
		u.waiting[0] = &task{t.intent, t.opening, slices.Delete(slices.Clone(t.shards), i, i+1)}
		u.eventful = true
		return reaction{host: t.shards[i]}
	}
	u.waiting = u.waiting[1:]
	return u.begin(t, v)
}

// begin says what the user wants, with all its shards or with at most one.
func (u *user) begin(t *task, v view) reaction {
	j := &job{task: t}
	maps.Copy(u.goal, t.opening.gives)
	for _, s := range t.shards {
		switch {
		case s.when == whenAsked:
			j.reserved = append(j.reserved, s)
		case s.when == inTurn && !s.silent():
			j.untold = append(j.untold, s)
		case s.when == inTurn:
			j.triggered = append(j.triggered, &shard{when: onQuestion, host: s.host, pause: s.pause})
			continue
		default:
			j.triggered = append(j.triggered, s)
			continue
		}
		maps.Copy(u.goal, s.gives)
	}
	u.rand.Shuffle(len(j.untold), func(a, b int) { j.untold[a], j.untold[b] = j.untold[b], j.untold[a] })
	u.open, u.upset = append(u.open, j), true

	along := min(u.rand.IntN(2), len(j.untold))
	if u.whole {
		along = len(j.untold)
	}
	shards := append([]*shard{t.opening}, j.untold[:along]...)
	var sentences []string
	switch {
	case t.opening.say != nil:
	case proposes(v.move, t.intent):
		sentences = append(sentences, u.reply("agree"))
	default:
		sentences = append(sentences, u.request(t.intent))
	}
	for _, s := range shards {
		sentences = append(sentences, u.tell(j, s))
	}
	return reaction{text: join(sentences...)}
}

// proposes reports whether a move asks if the user wants that intent and no other.
func proposes(m tracker.Move, intent ref) bool {
	return m.Slot == "" && m.Kind != tracker.MoveClarify && m.Service == intent.service && slices.Equal(m.Options, []string{intent.name})
}

// tell says a shard. If it is vague, its values are still to be told.
func (u *user) tell(j *job, s *shard) string {
	j.drop(s)
	if !s.vague {
		maps.Copy(u.told, s.gives)
		return u.shard(s)
	}
	for _, slot := range s.gives.slots() {
		j.untold = append(j.untold, &shard{when: whenAsked, gives: wishes{slot: s.gives[slot]}})
	}
	return u.shard(s)
}

func (j *job) drop(s *shard) {
	same := func(t *shard) bool { return t == s }
	j.untold, j.reserved = slices.DeleteFunc(j.untold, same), slices.DeleteFunc(j.reserved, same)
}

// unsaid returns the shard that gives a slot, if it has not been said yet.
func (j *job) unsaid(slot ref) *shard {
	for _, s := range slices.Concat(j.untold, j.reserved) {
		if _, ok := s.gives[slot]; ok {
			return s
		}
	}
	return nil
}
