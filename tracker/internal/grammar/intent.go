package grammar

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

// A family is the verbs and nouns for one kind of action.
type family struct {
	verbs, nouns []string
	// creates says that the action brings its object about. "Go ahead with the
	// order" is then a yes, whereas to a cancellation it is a no.
	creates bool
}

func kin(verbs, nouns string, creates bool) family {
	return family{strings.Fields(verbs), strings.Fields(nouns), creates}
}

// A verb belongs to the first family that has it.
var families = []family{
	kin("change update modify amend switch move set reschedule edit", "change update", false),
	kin("send transfer pay wire move", "transfer payment transaction", true),
	kin("book reserve schedule arrange", "booking reservation appointment", true),
	kin("order buy purchase book reserve get", "order purchase booking", true),
	kin("rent hire book reserve", "rental booking reservation", true),
	kin("create add open make file submit raise log", "", true),
	kin("donate give contribute", "donation gift contribution", true),
	kin("register enrol enroll", "registration", true),
	kin("subscribe", "subscription", true),
	kin("play start", "", true),
	kin("cancel", "cancellation cancelation", false),
	kin("return", "return", false),
	kin("refund", "refund", false),
	kin("exchange swap", "exchange", false),
	kin("delete remove erase", "deletion removal", false),
	kin("freeze block lock", "freeze block", false),
	kin("renew", "renewal", false),
	kin("close", "closure", false),
}

var (
	// lightVerbs leave the action to their object: make a payment, get a refund.
	lightVerbs = wordSet(`make get create do place process start initiate submit issue post`)
	// blocked words are never taken from a description, where they may stand by chance.
	blocked = wordSet(`no not never nor without cannot dont if unless whether when once until before after later first again
		already only also instead or but another other more less new next last previous keep stop hold wait undo check save
		is are was were be been has have had do does did will would can could should may must you your i me we they who what which how`)
	irregular = map[string]string{"send": "sent", "pay": "paid", "buy": "bought", "make": "made", "freeze": "frozen", "set": "set"}
)

func familyOf(word string) *family {
	for i, f := range families {
		if slices.Contains(f.verbs, word) || slices.Contains(f.nouns, word) {
			return &families[i]
		}
	}
	return nil
}

// lexicon is how an intent is spoken of.
type lexicon struct {
	tags    map[string]string // by word
	nouns   vocabulary        // the words of its name and its service's
	about   vocabulary        // stems of the words of its description
	creates bool
}

func newLexicon(service *schemas.Service, intent *schemas.Intent) lexicon {
	lx := lexicon{tags: map[string]string{}, nouns: vocabulary{}, about: vocabulary{}}
	name, described := wordsIn(words.Phrase(intent.Name)), wordsIn(intent.Description)
	if len(described) > 1 && strings.HasSuffix(described[0], "ly") && harmless(described[0]) {
		lx.tags[described[0]], described = tagAdverb, described[1:]
	}
	verbs := verbsOf(name, wordsIn(intent.Label), described)
	undoes := slices.ContainsFunc(verbs, func(verb string) bool { f := familyOf(verb); return f != nil && !f.creates })
	for _, verb := range verbs {
		switch f := familyOf(verb); {
		case f == nil:
			lx.addVerb(verb)
		case !f.creates || !undoes:
			lx.creates = f.creates
			for _, synonym := range f.verbs {
				lx.addVerb(synonym)
			}
			for _, noun := range f.nouns {
				lx.tags[noun] += tagAction + tagObject + tagNoun
			}
		}
	}
	for _, word := range slices.Concat(name, wordsIn(intent.Label), wordsIn(words.Phrase(service.Name))) {
		if !blocked[word] && !strings.Contains(lx.tags[word], tagVerb) {
			lx.nouns[word] = true
		}
	}
	for _, word := range described[min(1, len(described)):] {
		if harmless(word) {
			lx.about[stem(word)] = true
		}
	}
	return lx
}

// harmless reports whether a word of a description can name neither a reservation nor another action.
func harmless(word string) bool {
	return !blocked[word] && !slices.ContainsFunc(families, func(f family) bool {
		return !f.creates && slices.ContainsFunc(slices.Concat(f.verbs, f.nouns), func(w string) bool { return stem(w) == stem(word) })
	})
}

// verbsOf finds the words that say what an intent does. A label and a description
// start with one, as does a name, unless it has theirs further on: orders.cancel.
func verbsOf(name, label, described []string) []string {
	verbs := slices.Clone(label[:min(1, len(label))])
	if len(described) > 0 && !blocked[described[0]] {
		verb := described[0]
		if bare := strings.TrimSuffix(verb, "s"); familyOf(bare) != nil || slices.Contains(name, bare) {
			verb = bare
		}
		// A name that starts with a known verb has said what kind of action it is.
		if settled := len(name) > 0 && familyOf(name[0]) != nil && !lightVerbs[name[0]]; familyOf(verb) != nil && !settled || slices.Contains(name, verb) {
			verbs = append(verbs, verb)
		}
	}
	if len(name) == 0 {
		return verbs
	}
	if !slices.ContainsFunc(name[1:], func(word string) bool { return slices.Contains(verbs, word) }) {
		verbs = append(verbs, name[0])
	}
	for _, word := range name[1:] {
		if f := familyOf(word); f != nil && (lightVerbs[name[0]] || !f.creates && (name[0] == "request" || word == name[len(name)-1] && familyOf(name[0]) == nil) || word == "cancel") {
			verbs = append(verbs, word)
		}
	}
	// In get_refund, only the refund says what is done.
	if full := slices.DeleteFunc(slices.Clone(verbs), func(verb string) bool { return lightVerbs[verb] }); len(full) > 0 {
		return full
	}
	return verbs
}

func (lx lexicon) addVerb(verb string) {
	lx.tags[verb] += tagVerb + tagAction
	if len(verb) > 4 {
		base := strings.TrimSuffix(verb, "e")
		for _, noun := range []string{base + "ion", base + "ation", base + "al", verb + "ment"} {
			lx.tags[noun] += tagAction + tagObject + tagNoun
		}
	}
	lx.tags[irregular[verb]] += tagParticiple + tagAction
	for _, base := range []string{strings.TrimSuffix(verb, "e"), verb + verb[len(verb)-1:]} {
		lx.tags[base+"ing"] += tagGerund + tagAction + tagObject
		lx.tags[base+"ed"] += tagParticiple + tagAction
	}
}

// mark tags the intent's words. With described, those of its description count too.
func (lx lexicon) mark(tokens []token, described bool) {
	for i := range tokens {
		t := &tokens[i]
		if t.is(tagValue) {
			if lx.creates {
				t.tag(tagObject)
			}
			continue
		}
		tags := lx.tags[t.word]
		if lx.nouns[t.word] || lx.nouns[t.word+"s"] || lx.creates && lx.nouns[strings.TrimSuffix(t.word, "s")] || described && lx.about[stem(t.word)] {
			if tags += tagNoun; lx.creates {
				tags += tagObject
			}
		}
		// After "to", a word that can be the verb is no noun: "you want Ann to transfer $5".
		if i > 0 && tokens[i-1].word == "to" && strings.Contains(tags, tagVerb) {
			tags = tagVerb + tagAction
		}
		// Nor is the action its own object: "cancel the cancellation".
		if !lx.creates && strings.Contains(tags, tagAction) && i > 1 && tokens[i-2].is(tagVerb) && tokens[i-2].stop == 0 && slight[tokens[i-1].word] {
			tags = ""
		}
		t.tag(tags)
	}
}
