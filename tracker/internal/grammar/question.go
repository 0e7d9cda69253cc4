package grammar

import (
	"regexp"
	"slices"
)

// glue joins values and names, and cannot negate, defer or ask anything.
var glueWords = wordSet(`a an the this that these those your it them to for at on in of from with by under into and as between via
	number id name reason total amount date time people person guests party item items order account money funds
	up over through now please colon`)

const (
	we       = `(i | we)`
	iAm      = `(im | i am | were | we are)`
	youAre   = `(youre | you are)`
	youWant  = `(you (do | still | really)? (want | would like | wish | need | have asked | asked | have requested) | youd like | youve asked | ` + youAre + ` (looking | asking | wanting | requesting | ready | happy | about | going))`
	meTo     = `((for)? (me | us))? to`
	right    = `(all)? (right | correct | ok | okay | alright | good | fine | accurate | in order)`
	toYou    = `((to | with | for | by) you)?`
	theFacts = `(that | this | it | everything | all (of)? (that | this) | (that | this | it) all | (the | these | those | all the | all these | the following) (<n>* (details | information)) | the following | the above)`
	sayYes   = `(please | just)* (reply | say | type | answer | respond | text | send | press) (with)? (yes | y | confirm | ok)`

	// Courtesy and preamble, which commit to nothing.
	preamble = `(ok | okay | alright | all right | right | great | perfect | sure | sure thing | certainly | absolutely | of course | excellent | wonderful | lovely | good | awesome | very (good | well) |
		got it | understood | noted | no problem | thanks | thank you | so | now | then | and | well | just | please | hi | hello | colon | (almost | nearly) (done | there) | (one)? (last | final | quick) (check | step | confirmation) |
		(` + iAm + ` | id be)? (happy | glad) to help (with that)? | i can (help (you)? with | do | take care of) that (for you)? | sorry (to hear | about) that | (thanks | thank you) (so much | very much)? (for (that | waiting | the (details | information) | your <_>))? |
		(to | let me | lets | ill | i (just)? (want | need) to | id like to) (just | quickly)? (recap | summarize | summarise | review | read (that | it | this) back (to you)? | go over ` + theFacts + ` |
			(check | double check | verify | make sure | be (sure | clear | certain)) (that)? (` + theFacts + ` | (i have | ive got | i got | i understand) (` + theFacts + `)? (right | correct | correctly)?)?) |
		(just)? (double)? checking | (heres | here is | here are | this is) (what (i have | ive got | (ill | i will | ` + iAm + ` (about | going) to) (do | <v>)) | (a | the | your) (quick)? <n>* (summary | recap | details)) |
		<n>* (summary | recap | details) | in summary | (review | check) ` + theFacts + ` | before ` + we + ` (proceed | continue | go ahead | do (that | this | so | it | anything)? | (<v> | submit | finalize | finalise | place | process) (it | this | that | anything | (the | your) <n>+)?))`
	// notice warns, and asks nothing.
	notice = `((note (that)?)? (this | that | it) (action)? ((cannot | cant | can not) be (undone | reversed) | is (final | permanent | irreversible)))`

	// A filling is what the call is described with. Each is found first, and its tokens tagged.
	filling = `(<x> | <n> | <l> | for you | on your behalf | right (away | now) | (because | since | as) (it was | it is | its | they were | they are | you)? | due to | given as |
		<r> | going | named | called | using | paying | (scheduled | set | booked) for | (delivered | shipped | going | addressed | charged) to |
		(<l> | <n>) (is | are | being | will be | would be) | (will | would | to | is going to | is about to) be (<p> | delivered | shipped))`
	body  = `(<w>*)`
	ahead = `(go ahead | proceed | continue | move forward | go through | carry on | go)`
	light = `(make | place | process | submit | confirm | complete | finalize | finalise | do | put (in | through)? | set (up)? | start | initiate | issue | create | lock (in)? | get | request | authorize | approve | apply)`
	// act is making the call, in the infinitive.
	act = `((now | just | <r>)? ((go ahead | proceed) (and | to))? (<v> (you (in)?)? ` + body + ` | ` + ahead + ` (with (it | this | that | ` + body + ` <o> ` + body + `))? (now)? |
		` + light + ` ((it | this | that | so) (through | in | up | <p>)? (now | for you)* | ` + body + ` <o> ` + body + `)? | put you down ` + body + `))`

	// A statement says what would be done.
	statement = `(` + act + ` | (` + iAm + ` | ` + youAre + ` | (ill | i will | youll | you will | well) be)? (now)? (<g> | (placing | making | processing | submitting | requesting | setting up) ` + body + ` <o>) ` + body + ` |
		(ill | (i | we) (will | can | would | should) | well | id | let me | ` + iAm + ` (now | all)? (going | about | ready | set | happy) to | ` + youWant + meTo + ` | (the plan | your request) is to | youll | you will | about to) ` + act + ` |
		` + youWant + body + ` <p> ` + body + ` | (` + youWant + ` | ` + we + ` have (you)? (down)? | ive got (you)? (down)? | thats | that is | this is | its | it is | that (will | would) be | thatll be | heres | here is)? ` + body + `)`
	// leave asks to make the call.
	leave = `((shall | should | can | may) ` + we + act + ` |
		((do | would) you (still | really)? (want | like | wish) | (are you)? (sure | certain) (that)? ` + youWant + ` | want | (are you | you)? (ready | happy | ok | okay | good | all set) | (is (it | that) | would it be) (ok | okay | alright | all right | fine) |
			(do ` + we + ` have | can i (get | have) | i (just)? need) your (permission | ok | okay | approval | go ahead | consent | confirmation | authorization) | do you (agree | consent | authorize | authorise) | am i (ok | okay | good | clear)) ` + meTo + act + ` |
		(is (it | that) | would it be)? (ok | okay | alright | all right | fine) if ` + we + act + ` | (do | would) you (want | like) ` + body + ` <p> ` + body + ` |
		(do you (confirm | approve | authorize | authorise | agree to) | are you (ok | okay | happy) with) (` + theFacts + ` | (me)? ` + body + ` (<o> | <g>) ` + body + `)? |
		(` + sayYes + ` | confirm | let me know) (to | and (ill | i will | well) | so (that)? ` + we + ` can | if ` + youWant + meTo + ` | if i (should | can)) ` + act + ` |
		(once | if | as soon as) you (confirm | agree | approve | say (yes | so)) (ill | i will | i can) ` + act + `)`
	// confirm asks for a yes to the statement beside it.
	confirm = `((((can | could | would | will) you | can i | could i | kindly | (i | ill) (just)? need you to | to | let me | lets | i (just)? (want | need) to | id like to) (please | just | quickly)*)? confirm | confirming)
		(for me)? (that | if | whether | ` + theFacts + ` ((is | are) ` + right + `)?)?`
	// check is a question that ends a statement, or stands alone.
	check = `((is | are) ` + theFacts + right + toYou + ` | (does | do)? ` + theFacts + `? (all)? (sound | sounds | look | looks | seem) ` + right + toYou + ` | (does | will | would) that (all)? (work | suit you | be ` + right + `)` + toYou + ` |
		(did i (get | understand) | have i got | do i have | have i understood) ` + theFacts + `? (right | correct | correctly) | am i (right | correct) | is (that | this) what you (want | wanted | would like) | is (that | this) what youd like | are you sure |
		` + sayYes + ` (if ` + thatIs + right + `)? | if (` + thatIs + right + ` | so | (everything | that | this) looks ` + right + `) (` + sayYes + ` | (please)? confirm))`
	// tag is a check only before a question mark.
	tag    = `((everything | that)? ` + right + toYou + ` | yes | yeah | agreed | confirmed | ready | (all)? good to go | all set | deal)`
	coda   = `((yes | y) (or)? (no | n) | (please)? ` + sayYes + ` or (no | n) | or (no | n) to (cancel | stop | abort | go back | make changes | change (it | something | anything)) | please | thanks | thank you | before ` + we + act + `)*`
	onward = `(and | so | if so | if (thats | that is) ` + right + ` | colon)?`
)

func sentence(source string) pattern { return compile(preamble + `*` + source) }

var (
	telling    = sentence(`(` + notice + `|` + statement + `(and ` + notice + `)?)?` + coda)
	askingFor  = sentence(`(` + statement + `)?` + onward + `(please | just)?` + leave + `(` + check + `)?` + coda)
	confirming = sentence(`(` + confirm + preamble + `*` + statement + `(` + check + `|` + tag + `)? | ` + statement + `(please)?` + confirm + `)` + coda)
	checking   = sentence(`(` + statement + `)?` + check + `(colon ` + statement + ` | and (ill | i will) ` + act + `)?` + coda)
	tagged     = sentence(`(` + statement + `)?` + tag + coda)
	wanting    = anywhere(youWant + `(the | this | that | your | a | an | it | <x> | <n>)`)
	fills      = compile(filling)
	goingAhead = anywhere(ahead)
	numbering  = regexp.MustCompile(`(?m)^ *\d{1,2}[.)] `)
)

// Form is what a host's wording does.
type Form int

// The forms.
const (
	// Other wording has something that is not accounted for.
	Other Form = iota
	// ReadBack says nothing but the call, and does not ask to make it.
	ReadBack
	// Leave asks for leave to make the call, and nothing else.
	Leave
)

// Question reads the host's wording, and reports which of the call's values it states.
func Question(text string, call Call) (form Form, stated []bool) {
	m, asksLeave := call.mark(numbering.ReplaceAllString(fold(text), ""), true), false
	stated = m.stated()
	for _, s := range sentences(m.tokens) {
		asks, named := s[len(s)-1].stop == '?', slices.ContainsFunc(s, func(t token) bool { return t.is(tagAction) })
		s = withFillings(withColons(s))
		switch {
		case !m.creates && !named && wanting.matches(s) && !goingAhead.matches(s):
			return Other, stated // to want an order is not to cancel it
		case askingFor.matches(s), confirming.matches(s), checking.matches(s), asks && tagged.matches(s):
			asksLeave = true
		case !telling.matches(s):
			return Other, stated
		case asks && named:
			asksLeave = true
		}
	}
	named := slices.ContainsFunc(m.tokens, func(t token) bool { return t.is(tagAction) })
	// To check the details of a booking is to check the booking. To check those of an order is not to cancel it.
	if asksLeave && (named || m.creates && (len(m.found) > 1 || goingAhead.matches(m.tokens))) {
		return Leave, stated
	}
	return ReadBack, stated
}

// withColons makes each colon a word, since what follows one may start afresh.
func withColons(tokens []token) []token {
	var all []token
	for _, t := range tokens {
		if all = append(all, t); t.stop == ':' {
			all = append(all, token{word: "colon"})
		}
	}
	return all
}

// withFillings tags the tokens that describe the call.
func withFillings(tokens []token) []token {
	const longest = 6
	for from := range tokens {
		if glueWords[tokens[from].word] {
			tokens[from].tag(tagFilling)
		}
		for to := from + 1; to <= min(len(tokens), from+longest); to++ {
			if fills.matches(tokens[from:to]) {
				for i := from; i < to; i++ {
					tokens[i].tag(tagFilling)
				}
			}
		}
	}
	return tokens
}
