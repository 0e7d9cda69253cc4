package values

import (
	"strings"

	"github.com/nyaruka/phonenumbers"
)

var (
	extension = rule(`^(.*\d)[ ,]*(?:x|ext\.?|extension) ?(\d{1,6})$`)
	phoneForm = rule(`^(?:\+[1-9]\d{6,14}|\d{7,15})$`)
)

// readPhone gives a number in E.164 if it has a country code or the slot a region.
// Otherwise it keeps the digits, since nothing says which country the user is in.
func readPhone(text, region string, ctx *Context) ([]Reading, string) {
	text, suffix := strings.TrimPrefix(fold(tidy(text)), "tel:"), ""
	if m := extension.match(text); m != nil {
		text, suffix = m[1], ";ext="+m[2]
	}
	if strings.HasPrefix(text, "+") {
		text = strings.Replace(text, "(0)", "", 1)
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -.,()/", r) })
	digits := strings.Join(spokenDigits(words, "o"), "")
	switch {
	case !phoneForm.matches(digits):
		return nil, ""
	case ctx.Version1, region == "" && digits[0] != '+':
		return exactly(digits + suffix), ""
	}
	// A number of the usual length need not be in a known range, as ranges come into use faster than a library learns of them.
	number, err := phonenumbers.Parse(digits, region)
	if err != nil {
		return nil, "does not start with a country's code"
	}
	switch phonenumbers.IsPossibleNumberWithReason(number) {
	case phonenumbers.IS_POSSIBLE:
		usual := phonenumbers.GetExampleNumberForType(phonenumbers.GetRegionCodeForCountryCode(int(number.GetCountryCode())), phonenumbers.FIXED_LINE)
		if length := len(phonenumbers.GetNationalSignificantNumber(number)); usual != nil && length < len(phonenumbers.GetNationalSignificantNumber(usual)) && !phonenumbers.IsValidNumber(number) {
			break
		}
		return exactly(phonenumbers.Format(number, phonenumbers.E164) + suffix), ""
	case phonenumbers.IS_POSSIBLE_LOCAL_ONLY:
		return nil, "needs its area code"
	case phonenumbers.TOO_LONG:
		return nil, "has too many digits for a phone number"
	}
	return nil, "has too few digits for a phone number"
}
