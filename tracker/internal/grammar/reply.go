package grammar

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

const (
	thatIs = `(thats | that is | this is | its | it is | thats all | that is all | its all | it is all | all | all is | all of that is | everything is | everythings |
		((the | those | these | that | all the | all that) (details | info | information) | everything) (you (have | said))? (is | are) | they are | those are | (this | that) one is)`
	very   = `(all | quite | very | really | just | absolutely | exactly | totally | perfectly | completely | pretty | so | indeed)*`
	it     = `(it | that | this | them | those | these | it all | everything)`
	forMe  = `((to | for | with | by) (me | us))?`
	good   = `(good | great | fine | perfect | right | correct | ok | alright | all right | excellent | lovely | wonderful | fantastic | awesome | brilliant | ideal | accurate | cool | spot on)`
	iWant  = `((i | we) (do | really | definitely)? (want | would like | wish | need | would love) | (id | wed) (like | love))`
	beg    = `(please | just | lets | let us | you can | you may | feel free to | go ahead and | go ahead | go and | go on and | proceed to | proceed and | ` + iWant + ` (you)? to)*`
	atOnce = `(now | right now | right away | straight away | asap | then | for me | for us)*`

	// yes is the one list of ways to agree that leave no doubt.
	yes = `(yes is ` + very + good + ` | yes | yeah | yep | yup | aye | y | affirmative | absolutely | definitely | certainly | exactly | precisely | indeed | of course | for sure | by all means |
		sure thing | correct | confirmed | confirm | approved | approve | agreed | accepted | accept | deal | bingo | spot on | uh huh | 100 % |
		(i | we) (do | am | are | would | agree | confirm | approve | accept | consent | authorize | authorise) ` + it + `? | (im | i am) (sure | positive | certain | ready) |
		(im | i am | were | we are) (happy | good | fine | ok) with ` + it + ` | ` + thatIs + very + `(right | correct | accurate | perfect | true | confirmed | spot on | in order) |
		(thats | that is) ` + very + `(the one | a yes | the plan | the right one | what (i | we) (want | wanted | need | said | asked for | meant | would like) (to do)?) | it is | that is |
		(you | youve | you have) (got | have) (it | that | everything) (all)? (right | correct)? | (youre | you are) ` + very + `(right | correct) | (you)? nailed it | permission granted | i (like | love) (it | that) | (i | we) approve of ` + it + ` | you bet | (ill | i will | well) take it |
		(` + it + ` | that all | (this | that) one)? (all)? (sounds | sound | looks | look | seems) ` + very + `(` + good + ` | like a plan) ` + forMe + ` |
		` + it + `? (all)? (works | will work | would work | should work | suits (me | us)?) ` + very + `(` + good + ` | well | perfectly)? ` + forMe + ` |
		(thatll | (that | this) will | this would | that would | thatd | it will | it would | that should) (do (nicely)? | work | be ` + very + good + `) ` + forMe + ` | (good | ready | ok | confirmed) to (go | proceed) |
		` + beg + `(go ahead | go for it | go on | go | proceed | continue | carry on | do (it | that | this | so) | make it (so | happen) | put ` + it + ` through | lock it in | try (it | that | again) | get it done |
			(confirm | submit | process | finalize | finalise | approve | place) ` + it + `) (with ` + it + `)? ` + atOnce + ` | please do | (please | ` + iWant + ` to) (confirm ` + it + `) | ` + iWant + ` (that | to))`
	// mild agrees if nothing but courtesy goes with it.
	mild = `((ok (dokey | doke | dokie)? | alright | all right | sure | fine | right | good | great | perfect | excellent | lovely | wonderful | fantastic | awesome | brilliant | cool | super | very (good | well) | all good | (thats | that is) ` + very + `it |
		(thats | that is | this is | everything is | everythings | thats all | its all | all is) ` + very + good + `) ` + forMe + ` (then)? | sure why not)`
	courtesy = `(please | (thanks | thank you | many thanks | cheers) (a lot | so much | very much | a bunch | a million | kindly | again)? (for (your | the | all your) (help | assistance) | for (checking | confirming | helping))? |
		(i | much | really | i really)? (appreciate (it | that | your help) | appreciated) | sir | maam | madam | mate | man | buddy | my friend)`
	// aside is harmless beside a plain yes, and could be a no or mere acknowledgement without one.
	aside = `(<r> | and | so | oh | ah | um | uh | well | now | then | nice | sweet | got it | understood | i said | hell | heck | why not | no (problem | worries | changes (needed)?) |
		(its | it is) ` + very + good + ` ` + forMe + ` | too | sorry | (thats | that is) (me | us | mine) | (this | that) one | bye | goodbye | (thats | that is | that will be | thatll be) (all (of (it | them))? | everything | the lot) (i need | for now)? | have a (good | nice | great) (day | one))`

	determiner = `(the | my | our | that | this | those | these | a | an)`
	// details are values with the small words between them.
	details = `(((to | for | at | on | from | with | of | in | under | as | because | and | ` + determiner + ` | it was | i | number | <l> | <n>)* <x> (<l> | <n> | people | it)*)+)`
	thing   = `(it | that | this | them | those | these | ` + determiner + ` (<n>+ | money | funds))`
	command = `(` + beg + `(<r>? <v> (` + thing + ` | me | us)? (in | up | over | through | off)? |
		(go ahead | proceed | continue | go through) with (` + determiner + `? <n>* <o>+ | <g> ` + thing + `) |
		(make | place | process | submit | confirm | complete | finalize | finalise | do) ` + determiner + `? <n>* <o>+ | ` + iWant + thing + ` <p>) ` + atOnce + `)`

	gentle = `(` + mild + `|` + courtesy + `|` + command + `|` + details + atOnce + `)`
	part   = `(` + yes + `|` + aside + `|` + gentle + `)`

	hesitation = `(oh | ah | um | uh | er | hm | hmm | well | actually | sorry)`
	// no is the one list of ways to refuse.
	no = `(no | nope | nah | n | neither (one | of (those | them | these))? | none of (those | them | these) | wrong | incorrect | negative | not (quite | really | right | correct))`
)

var (
	negations = wordSet(`not never nor dont doesnt didnt isnt cant cannot wont`)

	withYes   = compile(part + `*` + yes + part + `*`)
	gentleYes = compile(gentle + `* (` + mild + `|` + command + `)` + gentle + `*`)
	commands  = anywhere(`<v>`)
	// Wanting the thing is a yes to getting it, and a no to cancelling it.
	wantsIt = anywhere(`(take | like | love) it`)
	// These are made of assent and are none: sarcasm, and "correct" or "confirm" as an order.
	falseYes = compile(`(yeah | sure) right | yeah sure sure | do it right | oh (great | perfect | wonderful | brilliant | fantastic | lovely | sure | right) <_>? | <_>* please correct <_>* |
		<_>* (correct | confirm) ` + determiner + `? <l> <_>* | (ok)? please confirm | (i | we) (do | am | are | would) ` + it)
	// Said to a confirmation, these may call the request off or amend it, even where the intent has that verb.
	twoFaced = anywhere(`(cancel | delete | erase) (that | this) | stop | hold | pause | suspend | skip | drop | forget | abort | end | undo | leave | keep | change | update | modify | amend | edit | switch | move | reschedule | remove`)
	bareStop = compile(`(` + mild + `|` + courtesy + `| just)* (cancel | delete | erase) (` + mild + `|` + courtesy + `)*`)

	refusal   = compile(hesitation + `*` + no + `<_>*`)
	condition = anywhere(`if | unless | provided | providing | assuming | as long as | so long as | on condition | only when | depends`)
	delay     = anywhere(`wait | yet | later | (hold | hang) (on | off) | (a | one) (sec | second | moment | minute | min | mo) | let me | lemme | not now | until | till | once | after | first | think | brb`)
	query     = compile(`<_>* (how | what | whats | when | where | why | which | who) <_>+ | (<_> <_>?)? (is | are | will | does | can | could) (it | that | there | this | i | you) <_>+`)

	trailingOff = regexp.MustCompile(`\.\.+\s*$`)
)

// Reply reads the user's answer to a confirmation of the call.
func Reply(text string, call Call) state.Answer {
	m := call.mark(fold(text), false)
	respellAll(m.tokens)
	for i := range m.tokens {
		t := &m.tokens[i]
		// A value that is one such word, as a flag's "no" is, cannot be told from it.
		if alone := slices.ContainsFunc(m.found, func(f found) bool { return f.from == i && f.to == i+1 }); alone && (denies(t.word) || delay.matches(m.tokens[i:i+1])) {
			t.tags = ""
		}
	}
	asks := strings.Contains(m.folded, "?")
	switch agrees := !asks && !trailingOff.MatchString(m.folded) && m.agrees(); {
	case agrees && m.found == nil:
		return state.Assent
	case agrees:
		return state.Restated
	case refusal.matches(m.tokens):
		return state.Refusal
	case asks:
		return state.Asking
	case condition.matches(m.tokens):
		return state.Conditional
	case delay.matches(m.tokens):
		return state.Delayed
	case query.matches(m.tokens):
		return state.Asking
	}
	return state.Unclear
}

var dropping = compile(`(yes | yeah | yep | yup | ok | sure | ` + no + `)? (but)? (minus | without | except (for)? | apart from | excluding | not | (leave | take) (out | off) | skip | drop)
	((and | or)? ` + determiner + `? <x>+)+ (please | thanks | though)?`)

// Dropped returns the values that a reply takes out of the call, if it does nothing else.
func Dropped(text string, call Call) (dropped []Value) {
	m := call.mark(fold(text), false)
	if respellAll(m.tokens); strings.Contains(m.folded, "?") || !dropping.matches(m.tokens) {
		return nil
	}
	for _, f := range m.found {
		dropped = append(dropped, call.Values[f.value])
	}
	return dropped
}

func (m *marked) agrees() bool {
	if falseYes.matches(m.tokens) || m.Intent != nil && !m.creates && wantsIt.matches(m.tokens) {
		return false
	}
	// Naming some members of a list may be a way to drop the others.
	stated := m.stated()
	for _, f := range m.found {
		for i, v := range m.Values {
			if v.Slot == m.Values[f.value].Slot && !stated[i] && !v.Extra {
				return false
			}
		}
	}
	return withYes.matches(m.tokens) ||
		gentleYes.matches(m.tokens) && (!m.Deferred || commands.matches(m.tokens)) && !twoFaced.matches(m.tokens) && !bareStop.matches(m.tokens)
}
