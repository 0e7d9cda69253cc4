package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/chat"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// maxRows is the longest list in which the user's pick is looked for.
const maxRows = 200

// document is an Output, taken apart.
type document struct {
	Output
	leaves []leaf
	// sent holds the values of the call that it answers.
	sent []leaf
}

// leaf is a plain value in a document.
type leaf struct {
	key, text string
	// list is the innermost array of several members that it lies in, and row its place there.
	list []any
	row  int
}

func leavesOf(node any, at leaf, all []leaf) []leaf {
	switch n := node.(type) {
	case nil:
	case map[string]any:
		for _, key := range state.SortedKeys(n) {
			all = leavesOf(n[key], leaf{key: at.key + " " + key, list: at.list, row: at.row}, all)
		}
	case []any:
		for i, member := range n {
			if len(n) > 1 {
				at.list, at.row = n, i
			}
			all = leavesOf(member, at, all)
		}
	default:
		at.text = fmt.Sprint(n)
		all = append(all, at)
	}
	return all
}

func (w *weigher) readOutputs() {
	bytes := 0
	for _, o := range slices.Backward(w.Outputs) {
		if bytes += len(o.Content) + 64; bytes > maxOutputBytes {
			break
		}
		root := chat.Document(o.Content)
		w.documents = append(w.documents, document{o, leavesOf(root, leaf{}, nil), leavesOf(chat.Document(string(o.Call.Arguments)), leaf{}, nil)})
	}
	slices.Reverse(w.documents)
}

// returned gives the claims of tools and the host. A result that only repeats its call's value vouches for nothing.
func (w *weigher) returned(a *argument) []claim {
	var claims []claim
	for i, d := range w.documents {
		j := slices.IndexFunc(d.leaves, func(l leaf) bool { return w.gives(a, d, l) })
		if j < 0 || slices.ContainsFunc(d.sent, func(l leaf) bool { return w.means(a, l.text) }) {
			continue
		}
		l, c := d.leaves[j], claim{at: -1, Span: values.Span{Start: 2 * i}, same: true, source: state.SourceTool, call: d.Call.ID}
		if d.Call.ID == "" {
			c.source = state.SourceHost
		}
		if slices.ContainsFunc(d.leaves, func(m leaf) bool { return m.key == l.key && !w.gives(a, d, m) }) && l.list != nil {
			claims = append(claims, w.picked(a, d, l)...)
			continue
		}
		claims = append(claims, c)
		// The same tool has since answered otherwise.
		for k, later := range w.documents[i+1:] {
			if later.Call.Name == d.Call.Name && slices.ContainsFunc(later.leaves, func(m leaf) bool { return m.key == l.key && l.key != "" }) {
				claims = append(claims, claim{at: -1, Span: values.Span{Start: 2*(i+1+k) - 1}, firm: true, source: c.source, call: later.Call.ID})
			}
		}
	}
	return claims
}

// gives reports whether a leaf has the argument's value. One that could be there by chance needs a key like the slot's name.
func (w *weigher) gives(a *argument, d document, l leaf) bool {
	own := stems(words.Phrase(a.Slot))
	akin := slices.ContainsFunc(stems(words.Phrase(l.key)), func(word string) bool { return slices.Contains(own, word) })
	distinctive := a.class == code && len(a.value) > 3
	switch {
	case d.Instructions && !distinctive:
		return false
	case w.means(a, l.text):
		return akin || distinctive || a.class == name || a.class == prose || a.class == code && strings.HasSuffix(strings.ToLower(l.key), "id") ||
			a.class == typed && (l.list != nil && (a.kind == schemas.TypeDate || a.kind == schemas.TypeTime) || strings.Contains(a.value, ".")) ||
			a.class != flag && (!priceKey.MatchString(l.key) || paid.MatchString(a.Slot)) && w.told(a, d)
	case (distinctive || a.class == name) && len(l.text) > len(a.value) && strings.Contains(squeeze(l.text), squeeze(a.value)):
		return slices.ContainsFunc(w.find(a, l.text, w.now()), func(c claim) bool { return c.same })
	}
	return false
}

// told reports whether the system passed the value on to the user, right after the tool's answer.
func (w *weigher) told(a *argument, d document) bool {
	at := slices.IndexFunc(w.Exchanges, func(x Exchange) bool { return x.Turn >= d.Turn })
	return at >= 0 && slices.ContainsFunc(w.find(a, w.Exchanges[at].System, w.Exchanges[at].Time), func(c claim) bool { return c.same })
}

// picked says, for each turn that singles out rows of a list, whether the argument's value is in one of them.
func (w *weigher) picked(a *argument, d document, l leaf) []claim {
	var claims []claim
	rows, ours := make([][]leaf, min(len(l.list), maxRows)), map[int]bool{}
	for i := range rows {
		rows[i] = leavesOf(l.list[i], leaf{}, nil)
		ours[i] = i == l.row || slices.ContainsFunc(rows[i], func(m leaf) bool { return strings.HasSuffix(l.key, m.key) && w.means(a, m.text) })
	}
	others := func(i int) bool { // a row that another member of the call's list has
		return slices.ContainsFunc(w.args, func(b *argument) bool {
			return b != a && b.Slot == a.Slot && slices.ContainsFunc(rows[i], func(m leaf) bool { return w.means(b, m.text) })
		})
	}
	first := slices.IndexFunc(w.Exchanges, func(x Exchange) bool { return x.Turn >= d.Turn })
	for at, x := range w.Exchanges {
		picks, dropped := w.named(rows, x.User, x.Time)
		shown := first >= 0 && at >= first
		if i, span := position(x.User, len(rows)); len(picks) == 0 && shown && i >= 0 {
			picks = map[int]values.Span{i: span}
		} else if i, span := cheapest(x.User, rows); len(picks) == 0 && i >= 0 {
			picks = map[int]values.Span{i: span}
		} else if every := allOfThem.FindStringIndex(x.User); len(picks) == 0 && every != nil {
			picks = map[int]values.Span{l.row: {Start: every[0], End: every[1]}}
		} else if yes := agreement.FindStringIndex(x.User); len(picks) == 0 && shown && yes != nil {
			if offered, _ := w.named(rows, lastOffer(x.System), x.Time); len(offered) == 1 || a.slot.List && len(offered) < len(rows) {
				for i := range offered {
					picks[i] = values.Span{End: yes[1]}
				}
			}
		}
		for i := range rows {
			if span, ok := picks[i]; ok && (ours[i] || !others(i)) {
				claims = append(claims, claim{at: at, Span: span, same: ours[i], firm: at == first || a.slot.List, source: state.SourceTool, call: d.Call.ID})
			} else if span, ok := dropped[i]; ok && ours[i] {
				claims = append(claims, claim{at: at, Span: span, same: true, refused: true, source: state.SourceUser})
			}
		}
	}
	return claims
}

// named returns the rows that a text fits best, by the words, days and times that set them apart, and those that it turns down.
func (w *weigher) named(rows [][]leaf, text string, now time.Time) (picks, dropped map[int]values.Span) {
	features := make([]map[string]bool, len(rows))
	for i, row := range rows {
		features[i] = w.features(row)
	}
	said := map[values.Span][]string{}
	for _, kind := range []schemas.Type{schemas.TypeDate, schemas.TypeTime} {
		slot, ctx := &schemas.Slot{Name: "value", Type: kind}, values.Context{Now: now, Order: w.Order, PlainBounds: true}
		for _, at := range values.NewTurn(slot, text, nil, ctx).All() {
			for _, r := range values.Read(slot, text[at.Start:at.End], ctx).Readings {
				said[at] = append(said[at], r.Canonical)
			}
		}
	}
	for _, t := range lex(text) {
		said[t.Span] = append(said[t.Span], stem(t.word))
	}
	fits := make([][]values.Span, len(rows))
	picks, dropped = map[int]values.Span{}, map[int]values.Span{}
	for at, forms := range said {
		var having []int
		for i := range rows {
			if slices.ContainsFunc(forms, func(form string) bool { return features[i][form] }) {
				having = append(having, i)
			}
		}
		for _, i := range having {
			if len(having) == len(rows) {
				break
			} else if !refused(text, at, false) {
				fits[i] = append(fits[i], at)
			} else if len(having) == 1 {
				dropped[i] = at
			}
		}
	}
	for i, own := range fits {
		// A row that fits in no way that another does not, has not been singled out.
		if own != nil && !slices.ContainsFunc(slices.Concat(fits[:i], fits[i+1:]), func(other []values.Span) bool {
			return !slices.ContainsFunc(own, func(at values.Span) bool { return !slices.Contains(other, at) })
		}) {
			picks[i] = slices.MaxFunc(own, func(a, b values.Span) int { return 2*(a.Start-b.Start) + min(1, max(-1, a.End-b.End)) })
		}
	}
	return picks, dropped
}

func (w *weigher) features(row []leaf) map[string]bool {
	features := map[string]bool{}
	for _, l := range row {
		moment, stamped := w.moment(l.text)
		day, err := time.Parse(time.DateOnly, l.text)
		switch {
		case stamped:
			day = moment
			features[moment.Format("15:04")], features[[]string{"morn", "afternoon", "even"}[min(2, max(0, moment.Hour()-7)/5)]] = true, true
			fallthrough
		case err == nil:
			features[day.Format(time.DateOnly)], features[stem(strings.ToLower(day.Weekday().String()))], features[stem(strings.ToLower(day.Month().String()))] = true, true, true
		case isoClock.MatchString(l.text):
			features[l.text[:5]] = true
		default:
			for _, word := range stems(l.text) {
				features[word] = !filler[word] && (len(word) > 2 || len(word) == len(l.text))
			}
		}
	}
	return features
}

var (
	allOfThem = phrases(`both|all( of)? (them|those|these|three|four|five)|everything|all the \w+`)
	ordinals  = []string{"first", "second", "third", "fourth", "fifth", "sixth"}
	pointer   = regexp.MustCompile(`(?i)\b(` + strings.Join(ordinals, "|") + `|last|latter|former|earlie(?:r|st)|later)\b|\b(?:option|number|no\.?) ?(\d)\b|\b(\d)(?:st|nd|rd|th) (?:one|option)\b`)
)

// position returns the row that a text picks by its place, or -1.
func position(text string, rows int) (int, values.Span) {
	for _, at := range slices.Backward(pointer.FindAllStringIndex(text, -1)) {
		span, word := values.Span{Start: at[0], End: at[1]}, strings.ToLower(text[at[0]:at[1]])
		i := slices.Index(ordinals, word)
		if digit := strings.IndexFunc(word, isDigit); digit >= 0 {
			i = int(word[digit] - '1')
		} else if strings.HasPrefix(word, "la") {
			i = rows - 1
		} else if i < 0 {
			i = 0
		}
		if i >= 0 && i < rows && !refused(text, span, false) && !strings.HasPrefix(strings.ToLower(text[at[1]:]), " thought") {
			return i, span
		}
	}
	return -1, values.Span{}
}

var (
	byPrice  = phrases(`cheap(?:er|est)?|le(?:ss|ast) expensive|(?P<dear>(?:more|most) expensive|dearer|dearest|pricier)`)
	paid     = regexp.MustCompile(`(?i)price|cost|amount|total|value|sum`)
	priceKey = regexp.MustCompile(`(?i)price|cost|fare|fee|total|rate`)
)

// cheapest returns the row that a text picks by its price, or -1.
func cheapest(text string, rows [][]leaf) (int, values.Span) {
	at := byPrice.FindStringSubmatchIndex(text)
	prices := make([]float64, len(rows))
	for i, row := range rows {
		j := slices.IndexFunc(row, func(l leaf) bool { return priceKey.MatchString(l.key) })
		if at == nil || j < 0 {
			return -1, values.Span{}
		}
		var err error
		if prices[i], err = strconv.ParseFloat(strings.TrimLeft(row[j].text, "$£€"), 64); err != nil {
			return -1, values.Span{}
		} else if at[2] >= 0 {
			prices[i] = -prices[i]
		}
	}
	return slices.Index(prices, slices.Min(prices)), values.Span{Start: at[0], End: at[1]}
}
