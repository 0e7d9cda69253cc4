package values

import (
	"strconv"
	"strings"
)

var (
	// partyWords mark a slot that counts everyone in a group.
	partyWords = wordsOf(`people persons guests party group passengers travellers travelers riders diners attendees headcount seats`)
	selves     = wordsOf(`me myself i`)
	onePerson  = wordsOf(`wife husband partner spouse girlfriend boyfriend fiance fiancee friend colleague coworker worker boss client
		mother father mum mom dad son daughter brother sister aunt uncle nephew niece cousin grandmother grandfather grandson
		granddaughter child kid baby toddler teen teenager adult senior student man woman boy girl guest person other`)
	somePeople = wordsOf(`children babies men women people siblings`)
	twoPeople  = wordsOf(`parents twins`)
	partyGlue  = wordsOf(`and plus + with my our his her their a an the of co just only for`)
)

// countPeople adds up a group such as "me, my wife and our three kids". Every
// word must be accounted for, and "my friends" without a number is no count.
func countPeople(words []string) []Reading {
	total, pending := 0, -1
	for _, word := range numerals(words) {
		plural := somePeople[word] || onePerson[strings.TrimSuffix(word, "s")] && !onePerson[word]
		switch {
		case partyGlue[word]:
			if pending >= 0 && (word == "and" || word == "plus" || word == "+") {
				total, pending = total+pending, -1
			}
		case pending < 0 && atoi(word) >= 0:
			pending = atoi(word)
		case pending >= 0 && (plural || onePerson[word] || twoPeople[word]):
			total, pending = total+pending, -1
		case pending < 0 && (selves[word] || onePerson[word] || word == "alone" && total == 0):
			total++
		case pending < 0 && twoPeople[word]:
			total += 2
		default:
			return nil
		}
	}
	if total += max(pending, 0); total == 0 {
		return nil
	}
	return exactly(strconv.Itoa(total))
}
