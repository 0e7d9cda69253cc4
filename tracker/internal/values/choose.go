package values

import (
	"slices"
	"strconv"
	"strings"
)

// maxItems is the longest list that is picked from.
const maxItems = 50

var (
	listedLine   = rule(`(?m)^[ \t>]*(?:\*\*)?(?:(?:[Oo]ption )?(\d{1,2}|[A-Ha-h])(?:[.):]|\x{FE0F}?\x{20E3})|\((\d{1,2}|[A-Ha-h])\)|[-*+•])(?:\*\*)?[ \t]+(\S.*)$`)
	listedInline = rule(`(?:^|[\s:;,])(?:\(?(\d{1,2}|[A-Ha-h])\)|(\d{1,2})\.|[Oo]ption (\d{1,2}|[A-H])(?::| is|,)) `)
	tableRow     = rule(`(?m)^[ \t]*\|(.*)\|[ \t\r]*$`)
	itemEnd      = rule(`(?:[.?!](?:\s+\p{Lu}[^.]*[.?!]?)*|[,;]?\s+(?:or|and)|[,;])\s*$`)

	byNumber   = rule(`\b(?:option|number|no|num|choice|item|opt) ?#? ?(\d{1,2}|[a-h])\b|(?:^| )# (\d{1,2})\b`)
	byPlace    = rule(`\b(?:(\d{1,2}) th (?:(?:to |from (?:the )?)?(last|bottom|end))|(next to last|last but 1|penultimate)|(\d{1,2}) th|(last|final|bottom|latter|top|former|middle))\b( 1\b| option| choice| on the list| in the list)?(?: (\w+))?`)
	byEnding   = rule(`\b(?:(end)(?:s|ing)?|(?:start|begin|beginn)(?:s|ing)?) (?:in |with )?(.+)`)
	pickFiller = wordsOf(`one 1 option choice take have pick choose select prefer go ahead going which and from list looks sounds do`)
	// unnaming single out no item that has them.
	unnaming = wordsOf(`the and for with that this one you your our all day next please good great book from are was has have not but can will option order any`)
	excludes = wordsOf(`no not dont isnt never without except but than instead cant wont neither nor`)
)

// Items finds the entries of a list in a system's turn: numbered, lettered or bulleted
// lines, the rows of a table, or "1) … 2) …" within a sentence.
func Items(text string) (items []Span) {
	lines := listedLine().FindAllStringSubmatchIndex(text, -1)
	labelled := slices.DeleteFunc(slices.Clone(lines), func(m []int) bool { return m[2] < 0 && m[4] < 0 })
	if len(labelled) > 1 {
		lines = labelled // bullets between them are their details
	}
	for i, m := range lines {
		if label := labelOf(text, m[2:6]); len(labelled) > 1 && label != i+1 {
			return nil // two lists, so a number says nothing
		}
		items = append(items, Span{m[6], m[7]})
	}
	if rows := tableRow().FindAllStringSubmatchIndex(text, -1); len(items) < 2 && len(rows) > 3 {
		items = nil
		for _, m := range rows[2:] {
			items = append(items, Span{m[2], m[3]})
		}
	}
	if len(items) < 2 {
		items = nil
		for _, m := range listedInline().FindAllStringSubmatchIndex(text, -1) {
			if labelOf(text, m[2:8]) == len(items)+1 {
				if items = append(items, Span{m[1], len(text)}); len(items) > 1 {
					items[len(items)-2].End = max(m[0], items[len(items)-2].Start)
				}
			}
		}
		for i, item := range items {
			items[i].End = item.Start + len(itemEnd().ReplaceAllString(text[item.Start:item.End], ""))
		}
	}
	if len(items) < 2 || len(items) > maxItems {
		return nil
	}
	return items
}

// labelOf returns the place, from 1, that the first matched group gives as a number or a letter.
func labelOf(text string, groups []int) int {
	for i := 0; i < len(groups); i += 2 {
		if groups[i] >= 0 {
			return place(strings.ToLower(text[groups[i]:groups[i+1]]))
		}
	}
	return 0
}

func place(label string) int {
	if len(label) == 1 && label[0] >= 'a' {
		return int(label[0]-'a') + 1
	}
	return atoi(label)
}

// Choose returns which of several items a reply picks by number, position or a word that only one has,
// or -1. Bare says that the reply does nothing else. Numbered says that the items were shown with numbers.
func Choose(reply string, items []string, numbered bool) (index int, bare bool) {
	var kept, all []string
	for _, part := range strings.FieldsFunc(clip(reply), func(r rune) bool { return strings.ContainsRune(",;!?", r) }) {
		words := lex(part)
		if all = append(all, words...); !excludes.anyOf(words) || byNumber.matches(phrase(part)) && words[0] == "no" && len(words) == 2 {
			kept = append(kept, words...)
		}
	}
	listed := make([][]string, len(items))
	for i, item := range items {
		listed[i] = pickWords(lex(clip(item)))
	}
	said := pickWords(kept)
	index, used := byPosition(said, listed, numbered)
	if index < 0 && used == nil {
		index, used = byWords(said, listed)
	}
	if index < 0 || index >= len(items) || slices.Contains(kept, "or") || slices.Contains(kept, "both") {
		return -1, false
	}
	rest := slices.DeleteFunc(pickWords(all), func(word string) bool {
		return chatter[word] || pickFiller[word] || slices.Contains(used, word) || slices.Contains(listed[index], word)
	})
	return index, len(rest) == 0
}

// pickWords writes numbers as figures and an ordinal as "2 th".
func pickWords(words []string) (out []string) {
	for _, word := range numerals(words) {
		switch {
		case ordinals[word] > 0:
			out = append(out, strconv.Itoa(ordinals[word]), "th")
		case among("st nd rd", word) && len(out) > 0 && allDigits(out[len(out)-1]):
			out = append(out, "th")
		default:
			out = append(out, word)
		}
	}
	return out
}

// byPosition returns -1, with no words, if the reply gives no number or position.
func byPosition(said []string, listed [][]string, numbered bool) (index int, used []string) {
	text := strings.Join(said, " ")
	shown := func(words string) bool {
		return slices.ContainsFunc(listed, func(item []string) bool { return strings.Contains(" "+strings.Join(item, " ")+" ", " "+words+" ") })
	}
	if all := byNumber().FindAllStringSubmatch(text, 2); len(all) > 1 {
		return -1, said
	} else if len(all) == 1 && (numbered || !shown(all[0][1]+all[0][2])) {
		return place(all[0][1]+all[0][2]) - 1, strings.Fields(all[0][0])
	}
	core := slices.DeleteFunc(slices.Clone(said), func(word string) bool {
		return (chatter[word] || pickFiller[word]) && word != "1" && (word != "a" || len(said) > 2)
	})
	if len(core) == 1 && (allDigits(core[0]) || numbered && len(core[0]) == 1) && (core[0] != "1" || !among("the that this which what either any", said[max(0, slices.Index(said, "1")-1)])) {
		// A figure that starts an item is that item's value: "2" among "2 pm" and "4 pm".
		if n := place(core[0]); n <= len(listed) && !slices.ContainsFunc(listed, func(item []string) bool { return len(item) > 0 && item[0] == core[0] }) && (numbered || !shown(core[0])) {
			return n - 1, core
		}
	}
	index = -1
	for _, m := range byPlace().FindAllStringSubmatch(text, -1) {
		at := map[string]int{"top": 0, "former": 0, "middle": len(listed) / 2}
		i, named := at[m[5]]
		switch {
		case m[6] == "" && m[7] != "" && !chatter[m[7]] && (unitNames[m[7]] != noUnit || among("time class name floor thing", m[7]) || slices.Contains(dateNames, m[7])),
			m[4] != "" && m[6] == "" && (shown(m[4]+" th") || m[7] == "of" && !strings.Contains(text, "of th")), m[5] != "" && shown(m[5]):
			continue // "last year", or "the 2nd" among dates
		case m[5] == "middle" && len(listed)%2 == 0:
			return -1, said
		case m[2] != "":
			i = len(listed) - atoi(m[1])
		case m[3] != "":
			i = len(listed) - 2
		case m[4] != "":
			i = atoi(m[4]) - 1
		case !named:
			i = len(listed) - 1
		}
		if used != nil && i != index {
			return -1, said
		}
		index, used = i, strings.Fields(strings.TrimSuffix(m[0], " "+m[7]))
	}
	return index, used
}

// byWords finds the one item that has words of the reply which the others lack.
func byWords(said []string, listed [][]string) (index int, used []string) {
	only := func(has func(item []string) bool) int {
		if i := slices.IndexFunc(listed, has); i >= 0 && !slices.ContainsFunc(listed[i+1:], has) {
			return i
		}
		return -1
	}
	if m := byEnding.match(strings.Join(said, " ")); m != nil {
		if part := strings.Join(slices.DeleteFunc(strings.Fields(m[2]), func(word string) bool { return !allDigits(word) }), ""); part != "" {
			return only(func(item []string) bool {
				return slices.ContainsFunc(item, func(word string) bool {
					return m[1] != "" && strings.HasSuffix(word, part) || m[1] == "" && strings.HasPrefix(word, part)
				})
			}), strings.Fields(m[0])
		}
	}
	index = -1
	for at, word := range said {
		pronoun := word == "1" && at > 0 && !among("at for on", said[at-1]) && (at+1 == len(said) || !among("th am pm", said[at+1]))
		if unnaming[word] || chatter[word] || pronoun || len(word) < 3 && !isFigure(word) && !among("am pm", word) {
			continue
		}
		switch i := only(func(item []string) bool {
			return slices.ContainsFunc(item, func(own string) bool {
				return singular(own) == singular(word) || own == word+":00" || own == word+".00"
			})
		}); {
		case i < 0:
		case index >= 0 && index != i:
			return -1, nil
		default:
			index, used = i, append(used, word)
		}
	}
	return index, used
}

var pointing = rule(`\b(?:(?:the|that) (?:\S+ ){1,3}one|the one|(?:option|number|choice) (?:\d+|[a-h]|one|two|three|four|five)|former|latter|` +
	`the (?:first|second|third|fourth|fifth|last|middle)(?: option| choice| please|$)|end(?:s|ing) (?:in|with))\b|# \d\d?\b`)

// Points reports whether a text has words with which people point into a list.
func Points(text string) bool { return pointing.matches(phrase(clip(text))) }

// Several returns the items, if there are two or more but not all, that have every word of a reply which names something.
func Several(reply string, items []string) (found []int) {
	said := slices.DeleteFunc(lex(clip(reply)), func(word string) bool { return chatter[word] || pickFiller[word] || among("see ill", word) })
	for i, item := range items {
		if words := lex(clip(item)); len(said) > 0 && !slices.ContainsFunc(said, func(word string) bool { return !slices.Contains(words, word) }) {
			found = append(found, i)
		}
	}
	if len(found) < 2 || len(found) == len(items) {
		return nil
	}
	return found
}
