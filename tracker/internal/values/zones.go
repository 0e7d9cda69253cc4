package values

import (
	"strings"
	"time"
	_ "time/tzdata" // a zone that a user names is read the same on every machine
)

var (
	// zoneNames are read as the places that use them, since people say EST all year round.
	zoneNames = map[string]string{
		"utc": "UTC", "gmt": "UTC", "z": "UTC", "zulu": "UTC",
		"et": "America/New_York", "est": "America/New_York", "edt": "America/New_York", "eastern": "America/New_York",
		"new york": "America/New_York", "east coast": "America/New_York", "toronto": "America/Toronto",
		"ct": "America/Chicago", "cst": "America/Chicago", "cdt": "America/Chicago", "central": "America/Chicago", "chicago": "America/Chicago",
		"mt": "America/Denver", "mst": "America/Denver", "mdt": "America/Denver", "mountain": "America/Denver",
		"pt": "America/Los_Angeles", "pst": "America/Los_Angeles", "pdt": "America/Los_Angeles", "pacific": "America/Los_Angeles",
		"west coast": "America/Los_Angeles", "california": "America/Los_Angeles", "hst": "Pacific/Honolulu", "hawaii": "Pacific/Honolulu",
		"bst": "Europe/London", "uk": "Europe/London", "london": "Europe/London",
		"cet": "Europe/Paris", "cest": "Europe/Paris", "central european": "Europe/Paris", "paris": "Europe/Paris", "berlin": "Europe/Berlin",
		"eet": "Europe/Athens", "eest": "Europe/Athens", "msk": "Europe/Moscow", "india": "Asia/Kolkata", "dubai": "Asia/Dubai",
		"sgt": "Asia/Singapore", "singapore": "Asia/Singapore", "hkt": "Asia/Hong_Kong", "beijing": "Asia/Shanghai",
		"jst": "Asia/Tokyo", "tokyo": "Asia/Tokyo", "japan": "Asia/Tokyo", "kst": "Asia/Seoul",
		"aest": "Australia/Sydney", "aedt": "Australia/Sydney", "sydney": "Australia/Sydney", "nzst": "Pacific/Auckland", "nzdt": "Pacific/Auckland",
	}
	// summerNames say by themselves that the clocks are forward.
	summerNames = wordsOf(`edt cdt mdt pdt bst cest eest aedt nzdt`)

	offsetZone = rule(`^(.*?)(?: ?\(?(?:utc|gmt) ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?\)?|(:\d\d|m) ?(?:(\+)(\d\d):?([0-5]\d)))$`)
	namedZone  = rule(`^(.*?[\d ])\(?((?:new|east|west|central) [a-z]+|[a-z]+)(?: standard| daylight| summer)?(?: time)?\)?\.?$`)
	ownZone    = rule(`^(.*) (?:my|our|local) time$`)
)

// cutZone takes a time zone off the end of a time, and says by how many minutes the speaker's clock is ahead of it.
func cutZone(text string, ctx *Context) (rest string, ahead int) {
	text = strings.Join(strings.Fields(fold(text)), " ")
	noon := ctx.Now
	if day, err := time.Parse(time.DateOnly, ctx.Day); err == nil {
		noon = time.Date(day.Year(), day.Month(), day.Day(), 12, 0, 0, 0, noon.Location())
	}
	_, own := noon.Zone()
	if m := ownZone.match(text); m != nil {
		return m[1], 0
	}
	if m := offsetZone.match(text); m != nil && atoi(m[3]+m[7]) <= 14 {
		offset := 60*atoi(m[3]+m[7]) + max(atoi(m[4]+m[8]), 0)
		if m[2] == "-" {
			offset = -offset
		}
		return m[1] + m[5], own/60 - offset
	}
	m := namedZone.match(strings.TrimSuffix(text, " time"))
	if m == nil {
		return text, 0
	}
	name := m[2]
	if first, _, _ := strings.Cut(name, " "); zoneNames[name] == "" && strings.HasSuffix(name, " standard") {
		name = first
	}
	// A place's name is a zone only with "time" after it, apart from the four of the United States.
	place := len(name) > 4 && !strings.Contains("eastern central mountain pacific", name) || name == "uk"
	zone, err := time.LoadLocation(zoneNames[name])
	if zoneNames[name] == "" || err != nil || place && !strings.HasSuffix(text, " time") {
		return text, 0
	}
	there := noon.In(zone)
	_, offset := there.Zone()
	if summerNames[name] && !there.IsDST() {
		offset += 3600
	}
	return m[1], (own - offset) / 60
}
