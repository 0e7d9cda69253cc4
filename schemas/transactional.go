package schemas

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

// verbs is a set of verbs, each also with its third person.
type verbs map[string]bool

func verbsOf(list string) verbs {
	set := verbs{}
	for _, v := range strings.Fields(list) {
		set[v], set[v+"s"], set[v+"es"], set[strings.TrimSuffix(v, "y")+"ies"] = true, true, true, true
	}
	return set
}

var (
	readingVerbs = verbsOf(`get list search find lookup look query fetch read show view describe check
		estimate calculate count browse retrieve compare track`)
	// tellingVerbs read as well, but only in a description: return_items returns goods.
	tellingVerbs = verbsOf(`return give provide display tell see obtain report summarize summarise compute explain answer
		determine verify validate inspect preview filter sort rank include convert recommend suggest identify locate
		accept take require support need expect contain cover match`)
	changingVerbs = verbsOf(`accept activate add append apply approve assign buy cancel close confirm create deactivate delete
		destroy disable dismiss edit enable enrol enroll erase execute generate hire insert invite kill log logout make merge modify move overwrite pay
		publish purge redeem register reject remove rename renew reopen replace reschedule reserve reset restart restore revoke save send submit
		subscribe suspend terminate truncate unlock unsubscribe upload upsert void wipe withdraw write`)
	// changingNouns are verbs of change that as often name a thing: an order, a refund.
	changingNouns = verbsOf(`archive block book change charge claim clear deposit drop exchange hold import issue lock mark open order place post
		purchase record refund release rent request run schedule set ship sign start stop store sync transfer trigger update upgrade`)
	// acquired are things that one gets by having them made.
	acquired  = regexp.MustCompile(`^(?:gets?|obtains?|fetch(?:es)?) (?:\pL+ ){0,2}?(?:an? (?:new|refund|replacement|ride|cab|taxi)\b|(?:refund|replacement|ride|cab|taxi)$)|^lists? an? .*\bfor (?:sale|rent)\b`)
	objects   = strings.Fields("a an the this that these those it them all any some your their each every")
	leadIns   = strings.Fields("use used call this tool function endpoint method api to will can also it helps help you lets allows the user users and then or but")
	clauseEnd = regexp.MustCompile(`(?i)[.;:,!\n](?:\s|$)|\n|\s(?:and|or|then|but|&)\s`)
)

// transactional decides whether an imported operation needs confirming. Unless its
// author says so outright, it is read-only only if all that is known of it agrees.
func (im *importer) transactional(n *tree.Node, in *Intent, method string) bool {
	hints := n.Get("annotations")
	if said := n.Get("x-transactional", "x-openai-isConsequential"); !said.Empty() {
		return im.flag(said, "x-transactional")
	}
	readOnly, _ := hints.Get("readOnlyHint").Bool()
	destructive, _ := hints.Get("destructiveHint").Bool()
	switch {
	case destructive:
		return true
	case readOnly, method == "GET", method == "HEAD":
		return speaksOfChange(in.Name, in.Description)
	case method != "", hints.Get("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint") != nil:
		return true // MCP's readOnlyHint defaults to false
	}
	return !evidentlyReadOnly(in.Name, in.Description)
}

// evidentlyReadOnly errs towards false: a needless confirmation costs a turn,
// and a missing one can cost money.
func evidentlyReadOnly(name, description string) bool {
	named, told := words.Split(ownName(name)), []string(nil)
	for _, text := range clauseEnd.Split(description, 3) {
		if told = clause(text); len(told) > 0 && told[0] != "given" {
			break
		}
	}
	verb := slices.IndexFunc(named, func(w string) bool { return readingVerbs[w] })
	switch {
	case verb < 0 || speaksOfChange(name, description):
		return false
	case verb > 0: // order_search, github_list_issues
		return len(told) > 0 && readingVerbs[told[0]]
	case len(told) == 0 || readingVerbs[told[0]] || tellingVerbs[told[0]] && !changingVerbs[told[0]]:
		return true
	}
	// What is left must name what is read: "The weather in a city", "Current weather".
	return slices.Contains(objects, told[0]) || slices.ContainsFunc(told[:min(len(told), 3)], func(w string) bool {
		return slices.ContainsFunc(named[1:], func(n string) bool { return strings.TrimSuffix(n, "s") == strings.TrimSuffix(w, "s") })
	})
}

// ownName drops a namespace, as in shop.search or mcp__shop__search.
func ownName(name string) string {
	name = strings.ReplaceAll(name, "__", ".")
	return name[strings.LastIndexAny(name, "./:")+1:]
}

// speaksOfChange reports whether a name, or any clause of a description, says that something is changed.
func speaksOfChange(name, description string) bool {
	named := words.Split(ownName(name))
	for i, w := range named {
		// A plural is a thing, and so is a log: list_invites, get_log.
		thing := i > 0 && (strings.HasSuffix(w, "s") || w == "log")
		bare := i == 0 && !strings.HasSuffix(w, "s") && description == "" && !slices.ContainsFunc(named, func(w string) bool { return readingVerbs[w] })
		if changingVerbs[w] && !thing || changingNouns[w] && bare || w == "and" || w == "then" || w == "checkout" && i == 0 ||
			named[0] == "check" && (w == "out" || w == "in" && (i == 1 || i == len(named)-1)) {
			return true
		}
	}
	if description == "" && acquired.MatchString(strings.Join(named, " ")) {
		return true
	}
	for i, text := range clauseEnd.Split(description[:min(len(description), 2000)], -1) {
		told := clause(text)
		if len(told) == 0 {
			continue
		}
		verb, object := told[0], len(told) > 1 && slices.Contains(objects, told[1])
		switch {
		case acquired.MatchString(strings.Join(told, " ")):
			return true
		case readingVerbs[verb] || tellingVerbs[verb]:
		case changingVerbs[verb] && (i == 0 || len(told) > 1), changingNouns[verb] && object:
			return true
		case i == 0 && changingNouns[verb] && len(told) > 1 && !slices.Contains(named, told[1]) &&
			!slices.Contains([]string{"of", "for", "by", "in", "details", "status", "history", "information"}, told[1]):
			return true
		case object && (i == 0 || strings.HasSuffix(verb, "s") || told[1] == "it" || told[1] == "them") && !slices.Contains(clauseOpeners, verb):
			return true // only a verb takes an object, and this one is not known to read
		}
	}
	return false
}

// clauseOpeners come before "the" or "it" without being verbs.
var clauseOpeners = strings.Fields(`all given for if when whether how what where which who why is are does do in on with from by of at as about
	before after once using because so unless until`)

// clause returns the words of a clause from its verb on: "Use this tool to list orders" gives "list orders".
func clause(text string) []string {
	told := words.Split(text)
	for i, w := range told {
		if !slices.Contains(leadIns, w) {
			if i > 0 && told[i-1] == "the" {
				i--
			}
			return told[i:]
		}
	}
	return nil
}
