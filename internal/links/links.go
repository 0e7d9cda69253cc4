// Package links infers which values carry over between two services, from
// their schemas alone.
//
// Three small linear models do it. The first reads a slot's name and description
// and says what kind of value it holds, such as a city of arrival or the size
// of a party. The second scores a source slot against a target intent and slot,
// from their kinds and their places in the schemas. The third reviews that score
// beside the slots' wording and their rivals. train/internal/linkfit fits them all.
package links

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/internal/wordvec"
	"github.com/turnstate/turnstate/schemas"
)

// Version is the version of links.json, and changes with the features below.
const Version = 1

// plausible is the probability below which a link is not worth reporting.
const plausible = 0.004

// Model is the content of links.json.
type Model struct {
	Version int `json:"version"`
	// Kinds are written "type" or "type.role".
	Kinds []string `json:"kinds"`
	// KindWeights has a row of SlotFeatures' weights for each kind.
	KindWeights [][]float32 `json:"kind_weights"`
	// PairWeights weighs PairFeatures by name.
	PairWeights map[string]float64 `json:"pair_weights"`
	// ReviewWeights weighs a Candidate's features by name. Without them, its probability stands.
	ReviewWeights map[string]float64 `json:"review_weights,omitempty"`

	Words *wordvec.Table `json:"-"`
}

// Load reads a model folder's links.json.
func Load(b *bundle.Bundle, words *wordvec.Table) (*Model, error) {
	m := &Model{Words: words}
	if err := b.Decode(bundle.LinksFile, m); err != nil {
		return nil, err
	}
	if m.Version != Version {
		return nil, b.Errorf(bundle.LinksFile, "version %d; this release of turnstate reads version %d", m.Version, Version)
	}
	width := len(m.SlotFeatures(&schemas.Slot{}))
	if len(m.Kinds) == 0 || len(m.KindWeights) != len(m.Kinds) ||
		slices.ContainsFunc(m.KindWeights, func(row []float32) bool { return len(row) != width }) {
		return nil, b.Errorf(bundle.LinksFile, "each kind needs %d weights", width)
	}
	return m, nil
}

// Profile is what the model makes of one service.
type Profile struct {
	Service *schemas.Service
	Slots   []SlotProfile
	topic   []float32
}

// SlotProfile is what the model makes of one slot.
type SlotProfile struct {
	*schemas.Slot
	// Kinds gives the probability of each likely kind, in the model's order.
	Kinds         []Feature
	name, meaning []float32
	words         []string
	input         bool
}

// Feature is a named quantity.
type Feature struct {
	Name  string
	Value float64
}

func (m *Model) mean(texts ...string) []float32 {
	return m.Words.Mean(m.Words.Words(words.Spaced(strings.Join(texts, " "))))
}

// SlotFeatures describes a slot to the model of kinds.
func (m *Model) SlotFeatures(slot *schemas.Slot) []float32 {
	name := m.Words.Words(words.Spaced(slot.Name))
	description := m.Words.Words(slot.Description)
	if len(description) == 0 {
		description = name
	}
	// A name's last word and a description's first few tend to give the type.
	head := m.Words.Mean(slices.Concat(name[max(0, len(name)-1):], description[:min(3, len(description))]))
	numeric, boolean := slot.Categorical, slot.Categorical
	for _, v := range slot.Values {
		_, err := strconv.Atoi(v)
		numeric = numeric && err == nil
		boolean = boolean && slices.Contains([]string{"true", "false", "yes", "no"}, strings.ToLower(v))
	}
	features := slices.Concat(m.Words.Mean(name), m.Words.Mean(description), head)
	for _, on := range []bool{true, slot.Categorical, numeric, boolean} {
		features = append(features, float32(indicator(on)))
	}
	for _, cue := range cues {
		inName, inDescription := cue.MatchString(words.Spaced(slot.Name)), cue.MatchString(slot.Description)
		features = append(features, 2*float32(indicator(inName)), float32(indicator(inDescription)), float32(indicator(inName || inDescription)))
	}
	return features
}

// cues are features for what averaged embeddings blur: opposites lie close
// together, and one telling word is lost in a long description.
var cues = []*regexp.Regexp{
	regexp.MustCompile(`(?i)\b(origin|from\b|source|start|begin|depart|leav|outbound|first|check.?in|collect|pick)`),
	regexp.MustCompile(`(?i)\b(destin|to$|end(s|ing)?\b|finish|arriv|return|until|last|check.?out|drop|deliver)|^to\b`),
	regexp.MustCompile(`(?i)\b(city|town)`),
	regexp.MustCompile(`(?i)\b(address|street)`),
	regexp.MustCompile(`(?i)\b(date|day)\b`),
	regexp.MustCompile(`(?i)\b(time|hour)\b`),
	regexp.MustCompile(`(?i)\b(people|person|guest|passenger|adult|seat|ticket|party|group)`),
}

// Profile reads a service.
func (m *Model) Profile(s *schemas.Service) *Profile {
	p := &Profile{Service: s, topic: m.mean(s.Name, s.Description)}
	for i := range s.Slots {
		slot := &s.Slots[i]
		p.Slots = append(p.Slots, SlotProfile{
			Slot: slot, Kinds: m.kinds(slot), name: m.mean(slot.Name), meaning: m.mean(slot.Name, slot.Description),
			words: strings.Fields(strings.ToLower(words.Spaced(slot.Name))),
			input: slices.ContainsFunc(s.Intents, func(i schemas.Intent) bool { return i.Takes(slot.Name) }),
		})
	}
	return p
}

func (m *Model) kinds(slot *schemas.Slot) []Feature {
	features, sum := m.SlotFeatures(slot), 0.0
	declared := slices.Contains(m.Kinds, string(slot.Type)) && slot.Type != schemas.TypeText
	kinds := make([]Feature, len(m.Kinds))
	for i, kind := range m.Kinds {
		if !declared || typeOf(kind) == string(slot.Type) {
			kinds[i] = Feature{kind, math.Exp(wordvec.Dot(features, m.KindWeights[i]))}
			sum += kinds[i].Value
		}
	}
	for i := range kinds {
		kinds[i].Value /= sum
	}
	return slices.DeleteFunc(kinds, func(k Feature) bool { return k.Value < 0.02 })
}

func typeOf(kind string) string {
	name, _, _ := strings.Cut(kind, ".")
	return name
}

// Infer returns the plausible links from one service into another.
func (m *Model) Infer(from, to *Profile) []reading.Link {
	var found []reading.Link
	for _, c := range m.Candidates(from, to) {
		if m.ReviewWeights != nil {
			c.P = logistic(m.ReviewWeights, c.Features)
		}
		if c.P >= plausible {
			c.P = math.Round(c.P*1e4) / 1e4
			found = append(found, c.Link)
		}
	}
	return found
}

func indicator(on bool) float64 {
	if on {
		return 1
	}
	return 0
}
