package transcript

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

const signs = "*-?+^&~="

var (
	ordinalForm = regexp.MustCompile(`^#([1-9]|last)$`)
	markForm    = regexp.MustCompile(`\[([^\[\]|]+)\|(!?)([^\[\]|=]+)(?:=([^\[\]|]+))?\]`)

	// The acts of labels that are a word, and of those that are a sign before a slot.
	wordActs = map[string]map[string]string{
		data.User: {
			"yes": reading.Affirm, "no": reading.Negate, "select": reading.Select, "other": reading.RequestAlts,
			"yes-intent": reading.AffirmIntent, "no-intent": reading.NegateIntent, "correct": reading.Correct,
			"cancel": reading.Cancel, "thanks": reading.ThankYou, "bye": reading.Goodbye, "offtopic": reading.OffTopic,
			"huh": reading.NotUnderstood, "check": reading.CheckBack, "human": reading.RequestHuman,
			"hello": reading.Greet, "help": reading.AskAbility, "unfit": label.Unfit, "another": reading.Another,
			"past": reading.AboutFinished, "later": label.Later, "question": label.Question,
		},
		data.System: {"done": reading.NotifySuccess, "failed": reading.NotifyFailure, "more": reading.ReqMore, "count": reading.InformCount, "aside": label.Aside},
	}
	signActs = map[string]map[string]string{
		data.User: {
			"*": reading.Inform, "-": label.Clear, "?": reading.Request, "+": label.Accept, "^": label.Refer,
			"&": label.Add, "~": label.Change, "??": label.Options, "=": label.Share,
		},
		data.System: {"?": reading.Request},
	}
	intentActs = map[string]string{data.User: reading.InformIntent, data.System: reading.OfferIntent}
)

// labelled is a turn being read against its service.
type labelled struct {
	data.Frame
	speaker string
	schema  *schemas.Service
	// valueAct is the act of the values that the text marks.
	valueAct string
}

func (l *labelled) act(act, slot string, values ...string) {
	i := slices.IndexFunc(l.Actions, func(a data.Action) bool { return a.Act == act && a.Slot == slot })
	if i < 0 {
		i, l.Actions = len(l.Actions), append(l.Actions, data.Action{Act: act, Slot: slot})
	}
	l.Actions[i].Values = append(l.Actions[i].Values, values...)
}

func (l *labelled) label(text string) error {
	word := wordActs[l.speaker][strings.ToLower(text)]
	rest := strings.TrimLeft(text, signs)
	sign := signActs[l.speaker][strings.TrimSuffix(text, rest)]
	slot, source, _ := strings.Cut(rest, "=")
	switch {
	case word != "":
		l.act(word, "")
	case l.speaker == data.System && slices.Contains([]string{reading.Offer, reading.Confirm}, strings.ToUpper(text)):
		l.valueAct = strings.ToUpper(text)
		if l.valueAct == reading.Confirm {
			l.act(reading.Confirm, "")
		}
	case text[0] == '@':
	case text[0] == '>':
		name := text[max(0, strings.IndexByte(text, '.'))+1:]
		if l.schema.Intent(name) == nil {
			return fmt.Errorf("%s has no intent %q", l.Service, name)
		}
		l.act(intentActs[l.speaker], "intent", name)
	case l.speaker == data.User && ordinalForm.MatchString(text):
		l.act(label.Ordinal, "", text[1:])
	case sign == "":
		return fmt.Errorf("%q is no label of a %s turn", text, strings.ToLower(l.speaker))
	case l.schema.Slot(slot) == nil:
		return fmt.Errorf("%s has no slot %q", l.Service, slot)
	case text[0] == '*':
		l.act(sign, slot, schemas.DontCare)
	case sign == label.Refer:
		l.act(sign, slot, cmp.Or(source, slot)) // talk puts the value in place of its slot's name
	default:
		l.act(sign, slot)
	}
	return nil
}

// unmark records a text's marks, and returns it without them, after what the turn has said before.
func (l *labelled) unmark(before, text string) (string, error) {
	plain, text := before, strings.ReplaceAll(text, `\n`, "\n")
	for {
		at := markForm.FindStringIndex(text)
		if at == nil {
			break
		}
		m := markForm.FindStringSubmatch(text)
		plain += text[:at[0]]
		if err := l.mark(m[1], m[3], m[4], m[2] != "", utf8.RuneCountInString(plain)); err != nil {
			return "", err
		}
		plain, text = plain+m[1], text[at[1]:]
	}
	if plain += text; plain == before || strings.ContainsAny(plain, "[]|") || strings.Contains(plain, "##") || !utf8.ValidString(plain) {
		return "", errors.New("the text is empty, is not UTF-8 or has a broken mark")
	}
	return plain, nil
}

func (l *labelled) mark(words, name, value string, excluded bool, start int) error {
	slot := l.schema.Slot(name)
	switch {
	case slot == nil:
		return fmt.Errorf("%s has no slot %q", l.Service, name)
	case !slot.Categorical && value != "":
		return fmt.Errorf("%s is free text, so its mark takes no =%s", name, value)
	case value == "":
		value = words
	}
	if slot.Categorical {
		i := slices.IndexFunc(slot.Values, func(v string) bool { return strings.EqualFold(v, value) })
		if i < 0 {
			return fmt.Errorf("%q is not a value of %s: write [words|%s=Value] with one of %s", value, name, name, strings.Join(slot.Values, ", "))
		}
		value = slot.Values[i]
	}
	act := l.valueAct
	if excluded {
		act = label.Exclude
	} else if act == reading.Inform && l.speaker == data.System && len(l.actions(reading.Request, name)) > 0 {
		act = reading.Offer // the choices that a question lists
	}
	if !slices.ContainsFunc(l.actions(act, name), func(a data.Action) bool { return slices.Contains(a.Values, value) }) {
		l.act(act, name, value)
		l.Spans = append(l.Spans, data.Span{Slot: name, Start: start, End: start + utf8.RuneCountInString(words)})
	}
	return nil
}

// actions returns the turn's actions of one act, for one slot or, if slot is empty, for all.
func (l *labelled) actions(act, slot string) []data.Action {
	return slices.DeleteFunc(slices.Clone(l.Actions), func(a data.Action) bool { return a.Act != act || slot != "" && a.Slot != slot })
}
