package extra

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/train/internal/label"
)

// eachRow passes on the rows, of at least so many fields, of the tables that match a pattern. It skips their headings.
func eachRow(pattern string, comma rune, fields int, use func(file string, row []string)) error {
	files, _ := filepath.Glob(pattern)
	for _, file := range files {
		text, err := readLoosely(file)
		if err != nil {
			return err
		}
		if comma == '\t' {
			text = strings.ReplaceAll(text, `"`, "'") // these tables quote nothing
		}
		table := csv.NewReader(strings.NewReader(text))
		table.Comma, table.LazyQuotes, table.FieldsPerRecord = comma, true, -1
		rows, err := table.ReadAll()
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		for i, row := range rows {
			if i > 0 && len(row) >= fields {
				use(file, row)
			}
		}
	}
	return nil
}

// readTOPv2 keeps the outermost intent and its own slots.
func readTOPv2(r *requests, dir string) error {
	return eachRow(filepath.Join(dir, "topv2", "*_train.tsv"), '\t', 3, func(_ string, row []string) {
		text, parse := row[1], strings.Fields(row[2])
		var mentions []mention
		at, depth := 0, 0
		for _, word := range parse {
			switch {
			case word[0] == '[':
				if depth++; depth == 2 {
					mentions = append(mentions, mention{strings.TrimPrefix(word, "[SL:"), len(text) - len(strings.TrimLeft(text[at:], " ")), 0})
				}
			case word == "]":
				if depth--; depth == 1 && mentions != nil {
					mentions[len(mentions)-1].end = at
				}
			default:
				rest, found := strings.CutPrefix(strings.TrimLeft(text[at:], " "), word)
				if !found {
					return
				}
				at = len(text) - len(rest)
			}
		}
		if len(parse) > 0 {
			r.add(strings.TrimPrefix(parse[0], "[IN:"), text, mentions...)
		}
	})
}

var hwuMark = regexp.MustCompile(`\[(\w+) : ([^\]]+)\]`)

func readHWU(r *requests, dir string) error {
	return eachRow(filepath.Join(dir, "hwu64", "KFold_1", "trainset", "*.csv"), ';', 4, func(file string, row []string) {
		text, from := "", 0
		var mentions []mention
		for _, at := range hwuMark.FindAllStringSubmatchIndex(row[3], -1) {
			text += row[3][from:at[0]]
			mentions = append(mentions, mention{row[3][at[2]:at[3]], len(text), len(text) + at[5] - at[4]})
			text, from = text+row[3][at[4]:at[5]], at[1]
		}
		r.add(strings.TrimSuffix(filepath.Base(file), ".csv"), text+row[3][from:], mentions...)
	})
}

func readBanking77(r *requests, dir string) error {
	return eachRow(filepath.Join(dir, "banking77", "train.csv"), ',', 2, func(_ string, row []string) { r.addByName(row[1], strings.TrimSpace(row[0])) })
}

func readInjongo(r *requests, dir string) error {
	lines, err := readLines[struct {
		Intent, Text string
		Spans        []struct {
			Label string
			Start int `json:"start_byte"`
			End   int `json:"limit_byte"`
		}
	}](filepath.Join(dir, "injongo_eng", "InjongoIntent", "eng", "train.jsonl"))
	for _, line := range lines {
		var mentions []mention
		for _, s := range line.Spans {
			mentions = append(mentions, mention{s.Label, s.Start, s.End})
		}
		r.add(line.Intent, line.Text, mentions...)
	}
	return err
}

// readMultiDoGO has the users' turns only, so a bare answer gets a question written for it.
func readMultiDoGO(r *requests, dir string) error {
	pattern := filepath.Join(dir, "multidogo", "data", "paper_splits", "splits_annotated_at_turn_level", "*", "train.tsv")
	seen := map[string]bool{}
	return eachRow(pattern, '\t', 6, func(_ string, row []string) {
		words, tags, at := strings.Fields(row[3]), strings.Fields(row[4]), 0
		text := strings.Join(words, " ")
		if len(words) != len(tags) || seen[text] {
			return
		}
		seen[text] = true
		var mentions []mention
		for i, word := range words {
			if tags[i] != "O" && i > 0 && tags[i] == tags[i-1] {
				mentions[len(mentions)-1].end = at + len(word)
			} else if tags[i] != "O" {
				mentions = append(mentions, mention{tags[i], at, at + len(word)})
			}
			at += len(word) + 1
		}
		switch {
		case row[5] == "openinggreeting" && len(words) <= 5 && mentions == nil:
			r.addIdle(reading.Greet, text)
		case row[5] == "contentonly":
			r.addAnswer(text, mentions)
		default:
			r.add(row[5], text, mentions...)
		}
	})
}

// readNLUPP takes the values of one domain. Its intents are labels that combine, and no tools.
func readNLUPP(r *requests, dir string) error {
	files, _ := filepath.Glob(filepath.Join(dir, "polyai", "nlupp", "data", strings.TrimPrefix(r.service.Name, "nlupp_"), "fold*.json"))
	for _, file := range files {
		var items []struct {
			Text  string
			Slots map[string]struct{ Span [2]int }
		}
		if err := readJSON(file, &items); err != nil {
			return err
		}
		for _, item := range items {
			var mentions []mention
			for name, slot := range item.Slots {
				mentions = append(mentions, mention{name, slot.Span[0], slot.Span[1]})
			}
			kept, ok := r.taken(&r.service.Intents[0], item.Text, mentions)
			if ok && kept != nil && usable(item.Text) && len(item.Text) == len([]rune(item.Text)) {
				r.turns(userTurn(r.service.Name, "", item.Text, kept, data.Action{Act: label.Unknown, Slot: "intent"}))
			}
		}
	}
	return nil
}
