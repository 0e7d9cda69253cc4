package scenario

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

// stockReplies are what any user says, whatever the goal. {} stands for a value
// or a sentence, and {name} for the name of a slot or an intent.
var stockReplies = map[string][]string{
	"yes":     {"Yes", "Yes, that's right", "Yep", "Correct", "Yes please", "That's all correct, go ahead", "yeah"},
	"no":      {"No", "No thanks", "Nope", "No, I don't want that"},
	"agree":   {"Yes please", "Yes, go ahead", "Sure", "Yes, let's do that"},
	"accept":  {"That sounds good", "Yes, that one's fine", "I'll take that one", "Perfect, that works for me", "OK, that will do"},
	"another": {"What else is there?", "Have you got a different one?", "Not that one. Any others?", "Can I see another option?"},
	"answer":  {"{}", "{} please", "{}, thanks", "{}."},
	"first":   {"The first one", "The first", "First one please", "I meant the first"},
	"second":  {"The second one", "The second", "Second one please", "I meant the second"},
	"correct": {"No, {}", "That's not right. {}", "Not quite, {}", "No, that's wrong. {}"},
	"change":  {"Actually, {}", "Sorry, I've changed my mind. {}", "Hang on, {}", "On second thoughts, {}"},
	"add":     {"Also, {}", "One more thing: {}", "Oh, and {}", "Before you do that, {}"},
	"remove":  {"Leave out the {name}", "Please remove the {name}", "Forget the {name}", "Take the {name} off"},
	"any":     {"Any {name} is fine", "I don't mind about the {name}", "The {name} doesn't matter", "No preference on the {name}"},
	"value":   {"The {name} is {}", "{} for the {name}", "Make the {name} {}", "The {name} should be {}"},
	"intent":  {"I want to {name}", "I'd like to {name}", "Can you help me {name}?", "Please {name}"},
	"cancel":  {"Forget the whole thing", "Cancel it all, please", "Never mind, I don't want it any more", "Please cancel my request"},
	"person":  {"Can I speak to a person?", "Put me through to a human, please", "I want to talk to someone real", "Get me a member of staff"},
	"bye":     {"That's all, thanks", "Thanks, goodbye", "Nothing else, thank you", "That's everything. Bye"},
}

// voice puts wishes into words, choosing among the wordings by seed.
type voice struct {
	*setting
	rand *rand.Rand
}

func (v voice) pick(wordings []string) string { return wordings[v.rand.IntN(len(wordings))] }

// fill puts text in place of {} and a name in place of {name}.
func fill(wording, text, name string) string {
	return strings.NewReplacer("{}", text, "{name}", words.Phrase(name)).Replace(wording)
}

func (v voice) reply(kind string) string { return v.pick(v.replies[kind]) }

// lead starts a sentence with words such as "No," or "Also,".
func (v voice) lead(kind, sentence string) string {
	wording := v.reply(kind)
	first, _, _ := strings.Cut(strings.ReplaceAll(sentence, "'", " "), " ")
	if (strings.Contains(wording, ", {}") || strings.Contains(wording, "and {}")) && slices.Contains(commonOpeners, first) {
		sentence = strings.ToLower(first) + sentence[len(first):]
	}
	return fill(wording, sentence, "")
}

// commonOpeners are words that have a capital only at the start of a sentence.
var commonOpeners = strings.Fields(`A Add Any Bring Call Can Could Deliver Forget He It Leave Let Make My No Please Put Ring
	Send She Take That The There They We Write You`)

// forms returns the ways to say a value.
func (s *setting) forms(slot ref, want string) []string {
	value := preferred(want)
	for _, key := range []string{slot.String() + "=" + value, slot.name + "=" + value, value} {
		if forms := s.spoken[key]; forms != nil {
			return forms
		}
	}
	if i := strings.LastIndex(value, ", "); i >= 0 && s.slot(slot).List {
		value = value[:i] + " and " + value[i+2:]
	}
	return []string{value}
}

// sentencesFor returns the wordings that give a slot a value, and whether they need the value put in.
func (s *setting) sentencesFor(slot ref, want string) (wordings []string, general bool) {
	switch own := s.wordings[phrase{ref: slot, value: plain(preferred(want))}]; {
	case want == "":
		return s.replies["remove"], false
	case own != nil:
		return own, false
	case want == schemas.DontCare:
		return s.replies["any"], false
	case s.wordings[phrase{ref: slot}] != nil:
		return s.wordings[phrase{ref: slot}], true
	}
	return s.replies["value"], true
}

// state gives values in full sentences.
func (v voice) state(w wishes) string {
	var sentences []string
	for _, slot := range w.slots() {
		wordings, _ := v.sentencesFor(slot, w[slot])
		sentences = append(sentences, fill(v.pick(wordings), v.pick(v.forms(slot, w[slot])), slot.name))
	}
	v.rand.Shuffle(len(sentences), func(i, j int) { sentences[i], sentences[j] = sentences[j], sentences[i] })
	return join(sentences...)
}

// answer gives the value that was asked for, half the time by itself.
func (v voice) answer(slot ref, want string) string {
	if _, general := v.sentencesFor(slot, want); general && v.rand.IntN(2) == 0 {
		return fill(v.reply("answer"), v.pick(v.forms(slot, want)), slot.name)
	}
	return v.state(wishes{slot: want})
}

func (s *setting) requests(intent ref) []string {
	if own := s.wordings[phrase{ref: intent, intent: true}]; own != nil {
		return own
	}
	return s.replies["intent"]
}

func (v voice) request(intent ref) string { return fill(v.pick(v.requests(intent)), "", intent.name) }

// shard says a shard in its own words, or else in those of its slots.
func (v voice) shard(s *shard) string {
	switch {
	case s.say == nil && s.does != "":
		return join(v.state(s.gives), v.reply(string(s.does)))
	case s.say == nil:
		return v.state(s.gives)
	}
	return placeholder.ReplaceAllStringFunc(v.pick(s.say), func(m string) string {
		slot, _ := s.named(m[1 : len(m)-1])
		return v.pick(v.forms(slot, s.gives[slot]))
	})
}

// join makes one turn of several sentences.
func join(sentences ...string) string {
	var b strings.Builder
	for _, s := range sentences {
		if s == "" {
			continue
		}
		if last, _ := utf8.DecodeLastRuneInString(b.String()); b.Len() > 0 {
			if !unicode.IsPunct(last) || last == '"' || last == ')' {
				b.WriteByte('.')
			}
			b.WriteByte(' ')
		}
		b.WriteString(s)
	}
	return b.String()
}
