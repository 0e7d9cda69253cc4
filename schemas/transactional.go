package schemas

import (
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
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
	parts := words.Split(name[strings.LastIndexAny(name, "./:")+1:])
	if len(parts) == 0 || !slices.Contains(readingVerbs, parts[0]) || startsWithChange(description) {
		return false
	}
	if parts[0] == "check" && slices.ContainsFunc(parts, func(w string) bool { return w == "in" || w == "out" }) {
		return false
	}
	// find_and_book, "Gets or creates a basket"
	for _, parts := range [][]string{parts, words.Split(description)} {
		for i, w := range parts {
			if (w == "and" || w == "or" || w == "then") && i+1 < len(parts) && startsWithChange(parts[i+1]) {
				return false
			}
		}
	}
	return !slices.Contains(parts, "and") && !slices.Contains(parts, "then")
}

func startsWithChange(text string) bool {
	parts := words.Split(text)
	return len(parts) > 0 && slices.Contains(changingVerbs, strings.TrimSuffix(parts[0], "s"))
}

// joinWords makes a name of a title: "Pet hotel API" becomes PetHotelAPI.
func joinWords(title string) string {
	parts := strings.FieldsFunc(title, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(parts) > 1 {
		for i, w := range parts {
			runes := []rune(w)
			runes[0] = unicode.ToUpper(runes[0])
			parts[i] = string(runes)
		}
	}
	return strings.Join(parts, "")
}
