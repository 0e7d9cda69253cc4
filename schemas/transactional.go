package schemas

import (
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/internal/tree"
)

var (
	readingVerbs = strings.Fields("get list search find lookup look query fetch read show view describe check " +
		"estimate calculate count browse retrieve compare track")
	changingVerbs = strings.Fields("add apply book buy cancel change charge create delete hire make modify order pay place post " +
		"purchase register remove rent reserve save schedule send set submit transfer update")
)

// transactional decides whether an imported operation needs confirming: what
// its author says, then its HTTP method, then its name.
func (im *importer) transactional(n *tree.Node, in *Intent, method string) bool {
	if said := n.Get("x-transactional", "x-openai-isConsequential"); !said.Empty() {
		return im.flag(said, "x-transactional")
	}
	if hint := n.Get("annotations").Get("readOnlyHint"); !hint.Empty() {
		return !im.flag(hint, "readOnlyHint")
	}
	if destructive, _ := n.Get("annotations").Get("destructiveHint").Bool(); destructive {
		return true
	}
	switch method {
	case "GET", "HEAD":
		return startsWithChange(in.Name)
	case "PUT", "PATCH", "DELETE":
		return true
	}
	return !evidentlyReadOnly(in.Name, in.Description)
}

// evidentlyReadOnly errs towards false: a needless confirmation costs a turn,
// and a missing one can cost money.
func evidentlyReadOnly(name, description string) bool {
	name = strings.ReplaceAll(name, "__", ".")
	words := nameWords(name[strings.LastIndexAny(name, "./:")+1:])
	if len(words) == 0 || !slices.Contains(readingVerbs, words[0]) || startsWithChange(description) {
		return false
	}
	if words[0] == "check" && slices.ContainsFunc(words, func(w string) bool { return w == "in" || w == "out" }) {
		return false
	}
	// find_and_book, "Gets or creates a basket"
	for _, words := range [][]string{words, nameWords(description)} {
		for i, w := range words {
			if (w == "and" || w == "or" || w == "then") && i+1 < len(words) && startsWithChange(words[i+1]) {
				return false
			}
		}
	}
	return !slices.Contains(words, "and") && !slices.Contains(words, "then")
}

func startsWithChange(text string) bool {
	words := nameWords(text)
	return len(words) > 0 && slices.Contains(changingVerbs, strings.TrimSuffix(words[0], "s"))
}

// nameWords splits snake_case, camelCase and prose into lower-case words.
func nameWords(name string) []string {
	var b strings.Builder
	runes := []rune(name)
	for i, r := range runes {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		if i > 0 && unicode.IsUpper(r) && (!unicode.IsUpper(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1])) {
			b.WriteByte(' ')
		}
		b.WriteRune(unicode.ToLower(r))
	}
	return strings.Fields(b.String())
}

// joinWords makes a name of a title: "Pet hotel API" becomes PetHotelAPI.
func joinWords(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) > 1 {
		for i, w := range words {
			runes := []rune(w)
			runes[0] = unicode.ToUpper(runes[0])
			words[i] = string(runes)
		}
	}
	return strings.Join(words, "")
}
