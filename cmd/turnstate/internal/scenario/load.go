package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

const (
	formatVersion   = 1
	maxFileBytes    = 2 << 20
	defaultMaxTurns = 20
	mostTurns       = 1000
)

var (
	defaultNow  = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	settingKeys = []string{
		"schema", "schema_text", "schema_name", "now", "date_order", "few_questions", "moves_said", "max_turns",
		"tools", "wordings", "spoken", "replies",
	}
)

// Load reads scenario files, and those in folders. The error
// lists the faults of every file, each with its line.
func Load(paths ...string) ([]*Scenario, error) {
	files, err := expand(paths)
	if err != nil {
		return nil, err
	}
	var all []*Scenario
	var errs []error
	loaded := map[string][]schemas.Service{}
	for _, path := range files {
		src, err := textfile.ReadFile(path, maxFileBytes)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		found, err := parse(path, src, loaded)
		all, errs = append(all, found...), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return all, nil
}

func expand(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, filepath.Clean(path))
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, e := range entries {
			if ext := strings.ToLower(filepath.Ext(e.Name())); !e.IsDir() && e.Name()[0] != '.' && slices.Contains([]string{".yaml", ".yml", ".json"}, ext) {
				files = append(files, filepath.Join(path, e.Name()))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: the folder has no YAML or JSON file", path)
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(files, func(path string) bool {
		repeated := seen[path]
		seen[path] = true
		return repeated
	}), nil
}

// parse reads one file. loaded holds the schemas read so far: scenarios that
// share them share the model's work on them.
func parse(name string, src []byte, loaded map[string][]schemas.Service) ([]*Scenario, error) {
	f := &file{name: name, loaded: loaded}
	docs, fault := tree.Parse(name, src)
	if fault != nil {
		f.fail(fault.Line, "%s", fault.Message)
	}
	var all []*Scenario
	lines := map[string]int{}
	for _, doc := range docs {
		for _, s := range f.document(doc) {
			if first, ok := lines[s.Name]; ok && s.Name != "" {
				f.fail(s.Line, "the scenario on line %d is also named %.60q", first, s.Name)
			}
			lines[s.Name] = s.Line
			all = append(all, s)
		}
	}
	if len(all) == 0 && len(f.faults) == 0 {
		f.fail(0, "the file has no scenarios")
	}
	if err := f.err(); err != nil {
		return nil, err
	}
	return all, nil
}

func (f *file) document(doc *tree.Node) []*Scenario {
	if v := doc.Get("version"); !v.Empty() && strings.TrimSpace(v.String()) != fmt.Sprint(formatVersion) {
		f.fail(v.Line, "version %s is not known; this release reads version %d", v.Describe(), formatVersion)
		return nil
	}
	if doc.Get("scenarios") == nil && doc.Get("slots", "intents") != nil {
		f.fail(doc.Line, "this is a schema; a scenario file names one under \"schema\" and has \"scenarios\"")
		return nil
	}
	if !f.keys(doc, "the file", append([]string{"version", "scenarios"}, settingKeys...)...) {
		return nil
	}
	var all []*Scenario
	for _, n := range f.list(doc.Get("scenarios"), "scenarios") {
		if s := f.scenario(doc, n); s != nil {
			all = append(all, s)
		}
	}
	return all
}

func (f *file) scenario(doc, n *tree.Node) *Scenario {
	if !f.keys(n, "a scenario", append([]string{"name", "tags", "turns", "shards", "messages", "expect"}, settingKeys...)...) {
		return nil
	}
	s := &Scenario{Name: f.text(n.Get("name"), "name"), File: f.name, Line: n.Line, Tags: f.texts(n.Get("tags"), "tags")}
	if s.Name == "" {
		f.fail(n.Line, "a scenario needs a name")
	}
	s.setting = setting{
		now: defaultNow, movesSaid: true, maxTurns: defaultMaxTurns, tools: map[ref]*tool{},
		wordings: map[phrase][]string{}, spoken: map[string][]string{}, replies: maps.Clone(stockReplies),
	}
	own := n.Get("schema", "schema_text") != nil
	source := doc
	if own {
		source = n
	}
	if s.services = f.schemas(source, n.Line); s.services == nil {
		return nil
	}
	f.setting = &s.setting
	// With schemas of its own, a scenario takes only those of the file's tools and wordings that apply.
	f.options(doc, own)
	f.options(n, false)

	turns, shards, messages := n.Get("turns"), n.Get("shards"), n.Get("messages")
	switch kinds := slices.DeleteFunc([]*tree.Node{turns, shards, messages}, (*tree.Node).Empty); {
	case len(kinds) != 1:
		f.fail(n.Line, "scenario %.60q needs either turns or shards or messages", s.Name)
	case !turns.Empty():
		if e := n.Get("expect"); e != nil {
			f.fail(e.Line, "in a scenario with turns, expect belongs to a turn")
		}
		s.turns = f.script(turns)
	default:
		if !s.movesSaid {
			f.fail(n.Line, "moves_said must be true in a scenario with shards or messages")
		}
		if !shards.Empty() {
			s.tasks = f.tasks(shards)
		}
		for _, message := range f.list(messages, "messages") {
			s.messages = append(s.messages, f.sentences(message, message.Line, "a message"))
		}
		s.expect = f.ending(n.Get("expect"), n.Line)
	}
	return s
}

func (f *file) schemas(n *tree.Node, line int) []schemas.Service {
	paths, inline := f.texts(n.Get("schema"), "schema"), n.Get("schema_text")
	text := f.text(inline, "schema_text")
	if len(paths) == 0 && text == "" {
		f.fail(line, "the scenario has no schema")
		return nil
	}
	line = n.Get("schema", "schema_text").Line
	for i, path := range paths {
		if !filepath.IsAbs(path) {
			paths[i] = filepath.Join(filepath.Dir(f.name), path)
		}
		if info, err := os.Stat(paths[i]); err == nil && !info.Mode().IsRegular() {
			f.fail(line, "the schema %s is not a file", paths[i])
			return nil
		}
	}
	name := cmp.Or(f.text(n.Get("schema_name"), "schema_name"), "schema_text")
	key := strings.Join(append(slices.Clip(paths), name, text), "\x00")
	if services, ok := f.loaded[key]; ok {
		return services
	}
	var services, more []schemas.Service
	var err error
	if len(paths) > 0 {
		services, err = schemas.Load(paths...)
	}
	if text != "" && err == nil {
		if more, err = schemas.Parse(name, []byte(inline.Text)); err == nil {
			services = append(services, more...)
			err = schemas.Validate(services)
		}
	}
	if err != nil {
		f.fail(line, "%v", err)
		return nil
	}
	f.loaded[key] = services
	return services
}

// options reads the keys that a file and a scenario share. If lenient, it passes over
// tools and wordings for names that the schemas do not have.
func (f *file) options(n *tree.Node, lenient bool) {
	if v := n.Get("now"); !v.Empty() {
		f.now = f.time(v, "now")
	}
	if v := n.Get("date_order"); !v.Empty() {
		f.dateOrder = tracker.DateOrder(strings.ReplaceAll(f.oneOf(v, "date_order", "day-first", "month-first"), "-", "_"))
	}
	if v := n.Get("few_questions"); !v.Empty() {
		f.fewQuestions = f.flag(v, "few_questions")
	}
	if v := n.Get("moves_said"); !v.Empty() {
		f.movesSaid = f.flag(v, "moves_said")
	}
	if v := n.Get("max_turns"); !v.Empty() {
		f.maxTurns = f.count(v, "max_turns", 1, mostTurns)
	}
	for _, e := range f.entries(n.Get("tools"), "tools") {
		if lenient && len(f.lookUp(e.Key, intentNames)) == 0 {
			continue
		}
		if intent, ok := f.resolve(e.Key, e.Line, "intent", "", intentNames); ok {
			f.tools[intent] = f.tool(e.Value, intent)
		}
	}
	for _, e := range f.entries(n.Get("wordings"), "wordings") {
		f.wording(e, lenient)
	}
	for _, e := range f.entries(n.Get("spoken"), "spoken") {
		f.spoken[e.Key] = f.sentences(e.Value, e.Line, "spoken")
	}
	if v := n.Get("replies"); !v.Empty() && f.keys(v, "replies", slices.Sorted(maps.Keys(stockReplies))...) {
		for kind := range stockReplies {
			if list := v.Get(kind); list != nil {
				f.replies[kind] = f.sentences(list, list.Line, "replies")
			}
		}
	}
}

// wording files sentences under an intent, a slot or "slot=value". A name that
// several services have stands for all of them.
func (f *file) wording(e tree.Field, lenient bool) {
	name, value, _ := strings.Cut(e.Key, "=")
	intents, slots := f.lookUp(name, intentNames), f.lookUp(name, slotNames)
	if len(intents)+len(slots) == 0 && !lenient {
		f.resolve(name, e.Line, "slot or intent", "", func(s *schemas.Service) []string { return append(slotNames(s), intentNames(s)...) })
	}
	sentences := f.sentences(e.Value, e.Line, "wordings")
	for _, intent := range intents {
		f.wordings[phrase{ref: intent, intent: true}] = sentences
	}
	for _, slot := range slots {
		f.wordings[phrase{ref: slot, value: plain(value)}] = sentences
		if value == "" && len(intents) == 0 && slices.ContainsFunc(sentences, func(s string) bool { return !strings.Contains(s, "{}") }) {
			f.fail(e.Line, "each wording of the slot %s needs {} where the value goes", name)
		}
	}
}
