package evidence

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

const (
	likely = 0.5 // probability from which the model's value counts
	sure   = 0.9 // and from which it counts against the words

	// proseShare is how much of a text's content must be the user's own words.
	proseShare = 0.6
)

// said returns the claims in one user turn: those in its words, and those that the model reads.
func (w *weigher) said(a *argument, at int) []claim {
	x := &w.Exchanges[at]
	claims := w.find(a, x.User, x.Time)
	for i := range claims {
		c := &claims[i]
		c.refused = a.class != flag && refused(x.User, c.Span, a.slot.List) && (a.class != choice || !c.same || !negation.MatchString(words.Phrase(a.value)))
	}
	if asked := findFlag(a, lastSentence(x.System)); a.class == flag && claims == nil && asked != nil && strings.Contains(x.System, "?") {
		if yes, no := agreement.FindStringIndex(x.User), dissent.FindStringIndex(x.User); no != nil {
			claims = append(claims, claim{Span: values.Span{End: no[1]}, same: !a.on, firm: true})
		} else if yes != nil {
			claims = append(claims, claim{Span: values.Span{End: yes[1]}, same: asked[0].same, firm: true})
		}
	}
	for _, slot := range slotsOf(x.Reading) {
		for _, m := range slot.Values {
			if slot.Name == a.Slot && m.P >= likely && m.End <= len(x.User) && (slot.Op == reading.Set || slot.Op == reading.Exclude) {
				claims = w.addModel(a, x, claims, m, slot.Op == reading.Exclude)
			}
		}
	}
	for i := range claims {
		claims[i].at, claims[i].source = at, state.SourceUser
	}
	return slices.DeleteFunc(claims, func(c claim) bool { return !c.same && inquires(x.User, c.Span) })
}

func lastSentence(text string) string {
	text = strings.TrimRight(text, ".!? ")
	return text[strings.LastIndexAny(text, ".!?")+1:]
}

func slotsOf(r reading.Reading) []reading.Slot {
	slots := r.Slots
	for _, part := range r.Parts {
		slots = slices.Concat(slots, part.Slots)
	}
	return slots
}

// addModel marks the claim that the model reads too, or adds one for a value that only it finds.
func (w *weigher) addModel(a *argument, x *Exchange, claims []claim, m reading.Mention, excluded bool) []claim {
	c := claim{Span: values.Span{Start: m.Start, End: m.End}, same: w.means(a, m.Value), firm: true, byModel: true, refused: excluded}
	listed, known := w.Service.Slot(a.Slot).Categorical, false
	for i := range claims {
		if d := &claims[i]; listed && d.same == c.same && d.refused == c.refused || !listed && d.Overlaps(c.Span) {
			d.byModel, d.firm, known = true, true, true
		}
	}
	switch {
	case known, a.class == prose, listed && slices.ContainsFunc(claims, func(d claim) bool { return d.firm && !d.refused || d.refused && d.same && c.same }):
		return claims
	case listed:
		c.firm = m.P >= sure
	case a.class == typed:
		if c.same, known = w.reads(a, m.Value, w.context(a, x.User, c.Span, x.Time)); !known {
			return claims
		}
	case a.class == code:
		if c.same = c.same || w.means(a, values.Read(a.slot, m.Value, values.Context{}).Canonical()); !c.same && (!codeLike(m.Value) || len(m.Value) < len(a.value)/2) {
			return claims
		}
		c.firm = c.same || strings.Trim(shape(m.Value), "0") == strings.Trim(shape(a.value), "0") // or else it is another kind of code
	case !slices.ContainsFunc(stems(m.Value), func(word string) bool { return !slices.Contains(stems(a.value), word) && !filler[word] }):
		return claims // a part of the value
	}
	c.refused = c.refused || c.End > c.Start && refused(x.User, c.Span, false)
	return append(claims, c)
}

// own returns the user's claims about an argument, less those whose words belong to another.
func (w *weigher) own(a *argument) []claim {
	claims := slices.DeleteFunc(slices.Clone(a.claims), func(c claim) bool {
		other := w.holder(a, c)
		if !c.same && w.withdrawn(a, c) || a.kind == schemas.TypeDate && shift.MatchString(w.Exchanges[c.at].User[c.Start:c.End]) {
			return true
		} else if !c.same {
			return other != nil && (other.Slot == a.Slot || !w.meantFor(a, c) || w.meantFor(other, c))
		}
		// To ask about a value is not to choose it over another.
		if inquires(w.Exchanges[c.at].User, c.Span) && slices.ContainsFunc(a.claims, func(d claim) bool { return !d.same && d.firm && !d.refused }) {
			return true
		}
		// The 4 in "4 Elm Street" is no quantity, and one figure is not both the adults and the children.
		return w.within(a, c) || a.class != name && a.class != prose && !w.meantFor(a, c) && slices.ContainsFunc(w.args, func(b *argument) bool {
			return b.Slot != a.Slot && b.kind == a.kind && b.class == a.class && w.meantFor(b, c) &&
				(a.kind != schemas.TypeDate || slices.ContainsFunc(a.claims, func(d claim) bool { return !d.same && d.byModel && d.at == c.at }))
		})
	})
	if a.class == name || a.class == prose {
		if c, ok := w.scattered(a); ok && !slices.ContainsFunc(claims, func(c claim) bool { return c.same }) {
			claims = append(claims, c)
		}
		claims = append(claims, w.amended(a)...)
	}
	return slices.Concat(claims, w.derived(a), w.shifted(a), w.declined(a))
}

// withdrawn reports whether the user has since turned a rival down.
func (w *weigher) withdrawn(a *argument, c claim) bool {
	said := stems(w.Exchanges[c.at].User[c.Start:c.End])
	for at, x := range w.Exchanges[c.at:] {
		if slices.ContainsFunc(findRun(said, lex(x.User), stem), func(d claim) bool { return (at > 0 || d.Start > c.Start) && refused(x.User, d.Span, a.slot.List) }) {
			return true
		}
	}
	return false
}

// declined finds where the system named the value and no other argument, and the user said no to it.
func (w *weigher) declined(a *argument) []claim {
	var claims []claim
	for at, x := range w.Exchanges {
		no := dissent.FindStringIndex(x.User)
		if no == nil || a.class == flag || closing.MatchString(x.System) || slices.ContainsFunc(w.args, func(b *argument) bool {
			named := slices.ContainsFunc(w.find(b, x.System, x.Time), func(c claim) bool { return c.same })
			return named != (b == a) || slices.ContainsFunc(b.claims, func(c claim) bool { return c.at == at && c.same && !c.refused })
		}) {
			continue
		}
		claims = append(claims, claim{at: at, Span: values.Span{End: no[1]}, same: true, refused: true, source: state.SourceUser})
	}
	return claims
}

// holder returns another argument whose value has a claim's words, or nil.
func (w *weigher) holder(a *argument, c claim) *argument {
	for _, b := range w.args {
		if b != a && (b.class != prose || a.class != code) && slices.ContainsFunc(b.claims, func(d claim) bool { return d.same && d.at == c.at && d.Overlaps(c.Span) }) {
			return b
		}
	}
	return nil
}

// within reports whether a figure is part of the name, code or hour that is another argument.
func (w *weigher) within(a *argument, c claim) bool {
	return a.class == typed && slices.ContainsFunc(w.args, func(b *argument) bool {
		return slices.ContainsFunc(b.claims, func(d claim) bool {
			inside := (b.class == code || b.class == name && !c.byModel) && d.End-d.Start > c.End-c.Start
			hour := b.kind == schemas.TypeTime && a.kind != b.kind && a.kind != schemas.TypeDate && d.firm && !c.firm
			return d.same && d.at == c.at && d.Start <= c.Start && c.End <= d.End && (inside || hour)
		})
	})
}

// meantFor reports whether the words around a claim, or else the model, give it to an argument's slot.
func (w *weigher) meantFor(a *argument, c claim) bool {
	text := w.Exchanges[c.at].User
	if c.End > c.Start && a.class != flag && labelled(a, text, c.Span) {
		return true
	}
	return !slices.ContainsFunc(w.args, func(b *argument) bool {
		return b.kind == a.kind && b.class == a.class && b.class != flag && labelled(b, text, c.Span)
	}) &&
		slices.ContainsFunc(a.claims, func(d claim) bool { return d.byModel && d.at == c.at && d.Overlaps(c.Span) })
}

// scattered finds a text whose words the user gave in another order, or over several turns. Every figure must be among them.
func (w *weigher) scattered(a *argument) (claim, bool) {
	form := a.plainWord
	if a.class == prose {
		form = stem
	}
	wanted, seen := map[string]bool{}, map[string]bool{}
	for _, t := range lex(a.value) {
		if !filler[stem(t.word)] {
			wanted[form(t.word)] = true
		}
	}
	best, most := claim{same: true, source: state.SourceUser}, 0
	for at, x := range w.Exchanges {
		here, span := map[string]bool{}, values.Span{Start: -1}
		for _, t := range lex(x.User) {
			for word := range wanted {
				if word == form(t.word) || a.class == prose && len(word) > 4 && isLetter(rune(word[0])) && words.Distance(word, form(t.word), 1) <= 1 {
					if here[word], seen[word], span.End = true, true, t.End; span.Start < 0 {
						span.Start = t.Start
					}
				}
			}
		}
		if len(here) >= most && len(here) > 0 {
			best.at, best.Span, most = at, span, len(here)
		}
	}
	for word := range wanted {
		if !seen[word] && (a.class == name || isDigit(rune(word[0]))) {
			return best, false
		}
	}
	return best, most > 0 && float64(len(seen)) >= proseShare*float64(len(wanted))
}

// amended finds where the user turns down a word of a text, or corrects its slot without giving it again.
func (w *weigher) amended(a *argument) []claim {
	var claims []claim
	for at, x := range w.Exchanges {
		if !correction.MatchString(x.User) && !negation.MatchString(x.User) || slices.ContainsFunc(a.claims, func(c claim) bool { return c.same && c.at == at }) {
			continue
		}
		own, tokens := stems(a.value), lex(x.User)
		if span, ok := w.unexplained(a, at); ok {
			claims = append(claims, claim{at: at, Span: span, source: state.SourceUser})
		}
		for _, t := range tokens {
			word := stem(t.word)
			if a.class == name && slices.Contains(own, word) && !filler[word] && values.Refused(x.User, t.Span) == values.Denied && !negation.MatchString(a.value) {
				claims = append(claims, claim{at: at, Span: t.Span, same: true, refused: true, source: state.SourceUser})
			}
			before, _ := around(x.User, t.Span, ".!?\n")
			repeats := slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(own, stem(t.word)) && !filler[stem(t.word)] })
			if slices.Contains(a.labels, word) && correction.MatchString(before) && !repeats && !a.slot.List {
				claims = append(claims, claim{at: at, Span: t.Span, source: state.SourceUser})
			}
		}
	}
	return claims
}

// unexplained finds a correction that may be of a name: one that gives no value of the call,
// and either answers the system's mention of this name or brings in another.
func (w *weigher) unexplained(a *argument, at int) (values.Span, bool) {
	x := w.Exchanges[at]
	cue := correction.FindStringIndex(x.User)
	if a.class != name || a.slot.List || cue == nil || slices.ContainsFunc(w.args, func(b *argument) bool {
		return slices.ContainsFunc(b.claims, func(c claim) bool { return c.at == at && (c.same || b != a) })
	}) {
		return values.Span{}, false
	}
	rest := values.Span{Start: cue[1], End: len(x.User)}
	answers := findName(a, x.System) != nil && !closing.MatchString(x.System) && !agreement.MatchString(x.User)
	return rest, answers || properName.MatchString(x.User[cue[1]:])
}

// accepted returns the values that the system put forward and the user agreed to. A yes does not make
// a slip right, so a code must have another source, and so must a value that overrules the user's own.
func (w *weigher) accepted(a *argument) []claim {
	var claims []claim
	for at, x := range w.Exchanges {
		yes := agreement.FindStringIndex(x.User)
		if yes == nil || a.class == code || a.class == flag || slices.ContainsFunc(a.claims, func(c claim) bool { return c.at == at && c.firm }) {
			continue
		}
		offers := slices.DeleteFunc(w.find(a, lastOffer(x.System), x.Time), func(c claim) bool { return !c.same && !c.firm })
		i := slices.IndexFunc(offers, func(c claim) bool { return c.same })
		own := slices.ContainsFunc(w.own(a), func(c claim) bool { return c.at < at && !c.same && !c.refused && (c.firm || a.class == typed) })
		countered := counterOffer.MatchString(x.System)
		c := claim{at: at, Span: values.Span{End: yes[1]}, source: state.SourceSystem}
		switch {
		case i >= 0 && (!own || countered) && (a.class != name || !w.nearlySaid(a)):
			c.same = true
			claims = append(claims, c)
		case i < 0 && len(offers) == 1 && countered && !slices.ContainsFunc(w.args, func(b *argument) bool {
			return slices.ContainsFunc(w.find(b, lastOffer(x.System), x.Time), func(d claim) bool { return d.same && d.Overlaps(offers[0].Span) })
		}):
			c.firm = true
			claims = append(claims, c)
		}
	}
	return claims
}

var (
	// counterOffer marks a system turn that offers something other than what was asked for.
	counterOffer = phrases(`instead|(how|what) about|not available|unavailable|full|fully booked|sold out|out of stock|closed|taken|nearest|closest|next available|earliest|only|but|isn'?t|can'?t|cannot|no`)
	closing      = phrases(`anything|else|other|more`)
	properName   = regexp.MustCompile(`[\pL,] \p{Lu}\p{Ll}`)
	offerStart   = phrases(`but|(how|what) about|however|(the )?(nearest|closest|next available|earliest)`)
)

// lastOffer drops what a counter-offer says is not to be had.
func lastOffer(system string) string {
	if all := offerStart.FindAllStringIndex(system, -1); all != nil {
		return system[all[0][0]:]
	}
	return system
}

// nearlySaid reports whether the user said some of a name's words and not others, as when one has been miscopied.
func (w *weigher) nearlySaid(a *argument) bool {
	return slices.ContainsFunc(w.Exchanges, func(x Exchange) bool {
		said := stems(x.User)
		return slices.ContainsFunc(stems(a.value), func(word string) bool {
			return !slices.Contains(said, word) && slices.ContainsFunc(said, func(s string) bool { return len(word) > 1 && !filler[s] && words.Distance(s, word, 1) == 1 })
		})
	})
}
