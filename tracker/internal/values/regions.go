package values

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
)

// regions are the states of the USA and of Australia, and Canada's provinces, by their postal codes.
const regions = `AL alabama, AK alaska, AZ arizona, AR arkansas, CA california, CO colorado, CT connecticut, DE delaware, DC district of columbia,
	FL florida, GA georgia, HI hawaii, ID idaho, IL illinois, IN indiana, IA iowa, KS kansas, KY kentucky, LA louisiana, ME maine, MD maryland,
	MA massachusetts, MI michigan, MN minnesota, MS mississippi, MO missouri, MT montana, NE nebraska, NV nevada, NH new hampshire, NJ new jersey,
	NM new mexico, NY new york, NC north carolina, ND north dakota, OH ohio, OK oklahoma, OR oregon, PA pennsylvania, PR puerto rico, RI rhode island,
	SC south carolina, SD south dakota, TN tennessee, TX texas, UT utah, VT vermont, VA virginia, WA washington, WV west virginia, WI wisconsin, WY wyoming,
	AB alberta, BC british columbia, MB manitoba, NB new brunswick, NL newfoundland and labrador, NS nova scotia, NT northwest territories, NU nunavut,
	ON ontario, PE prince edward island, QC quebec, SK saskatchewan, YT yukon,
	ACT australian capital territory, NSW new south wales, NT northern territory, QLD queensland, SA south australia, TAS tasmania, VIC victoria, WA western australia`

var regionCodes = sync.OnceValue(func() map[string]string {
	codes := map[string]string{}
	for region := range strings.SplitSeq(regions, ",") {
		code, name, _ := strings.Cut(strings.TrimSpace(region), " ")
		codes[name], codes[strings.ToLower(code)] = code, code
	}
	return codes
})

// RegionCode returns the postal code of the state or province that a text names or abbreviates, or "".
func RegionCode(text string) string {
	return regionCodes()[strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(text, ".", ""))), " ")]
}

// takesRegionCode reports whether a slot's examples, pattern or wording ask for a state by its code.
func takesRegionCode(slot *schemas.Slot) bool {
	if PartOf(slot) != Region {
		return false
	}
	pattern, err := regexp.Compile(slot.Pattern)
	isCode := func(example string) bool { return example != "" && RegionCode(example) == example }
	return isCode(english.Example(slot.Description)) || slices.ContainsFunc(slot.Values, isCode) ||
		err == nil && pattern.MatchString("CA") && !pattern.MatchString("California") ||
		wordsOf("code abbreviation abbreviated letter").anyOf(slices.Concat(nameWords(slot.Name), lex(clip(slot.Description))))
}
