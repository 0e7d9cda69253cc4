package schemas

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Fill sets the fields of the struct that dst points to, which is tagged as for
// Service.AddIntent. values maps slots to canonical values, each a string, or a
// []string for a list: dates as YYYY-MM-DD, times as HH:MM, durations in ISO 8601,
// numbers and money as plain decimals, and booleans as true or false.
//
// A field whose slot has no entry takes its default, if it has one; if the field
// is required, that is an error. Otherwise, and for DontCare, a field is left
// alone. zone places a time.Time; nil means UTC. On an error dst is unchanged.
func Fill(dst any, values map[string]any, zone *time.Location) error {
	root := reflect.ValueOf(dst)
	if root.Kind() != reflect.Pointer || root.IsNil() {
		return fmt.Errorf("need a pointer to a struct to fill, not %T", dst)
	}
	fields, err := structFields(root.Type())
	if err != nil {
		return err
	}
	parsed := make([]reflect.Value, len(fields))
	for i, f := range fields {
		if parsed[i], err = f.value(values, cmp.Or(zone, time.UTC)); err != nil {
			return fmt.Errorf("slot %q, field %s: %w", f.params[0].slot.Name, f.name, err)
		}
	}
	for i, f := range fields {
		if !parsed[i].IsValid() {
			continue
		}
		v := root
		for _, index := range f.index {
			v = allocated(v).Field(index)
		}
		allocated(v).Set(parsed[i])
	}
	return nil
}

// allocated returns what v points to, making it first if need be, or v if it is no pointer.
func allocated(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Pointer && v.IsNil() {
		v.Set(reflect.New(v.Type().Elem()))
	}
	return reflect.Indirect(v)
}

// value returns what the field should hold, or the zero Value to leave it alone.
func (f field) value(values map[string]any, zone *time.Location) (none reflect.Value, _ error) {
	p := f.params[0]
	given := values[p.slot.Name]
	switch {
	case given != nil:
	case p.required:
		return none, fmt.Errorf("required, but has no value")
	case p.fallback != "" && p.slot.List:
		given = commaList(p.fallback)
	case p.fallback != "":
		given = p.fallback
	}
	texts, err := canonicals(given, p.slot.List)
	if err != nil {
		return none, err
	}
	if len(f.params) == 2 {
		clock := values[f.params[1].slot.Name]
		if clocks, err := canonicals(clock, false); len(texts)+len(clocks) == 0 {
			return none, err
		}
		moment, err := dateTime(given, clock, zone)
		return reflect.ValueOf(moment), masked(err, p.slot.Sensitive)
	}
	if len(texts) == 0 {
		return none, nil
	}
	v := reflect.New(pointee(f.typ)).Elem()
	if !p.slot.List {
		return v, masked(setText(v, texts[0], p.slot.Type, zone), p.slot.Sensitive)
	}
	v.Set(reflect.MakeSlice(v.Type(), len(texts), len(texts)))
	for i, text := range texts {
		if err := setText(v.Index(i), text, p.slot.Type, zone); err != nil {
			return none, masked(err, p.slot.Sensitive)
		}
	}
	return v, nil
}

func setText(v reflect.Value, text string, t Type, zone *time.Location) error {
	kind := "integer"
	switch {
	case v.Type() == timeType && t == TypeTime:
		c, err := parseClock(text)
		v.Set(reflect.ValueOf(time.Date(0, 1, 1, c.Hour(), c.Minute(), c.Second(), 0, zone)))
		return err
	case v.Type() == timeType:
		day, err := time.ParseInLocation(time.DateOnly, text, zone)
		if err != nil {
			return fmt.Errorf("%q is not a date of the form YYYY-MM-DD", text)
		}
		v.Set(reflect.ValueOf(day))
		return nil
	case v.Type() == durationType:
		d, err := parseDuration(text)
		v.SetInt(int64(d))
		return err
	case v.Kind() == reflect.String:
		v.SetString(text)
		return nil
	case v.Kind() == reflect.Bool:
		kind = "boolean"
	case v.CanFloat():
		kind = "number"
	}
	value, err := convert(text, kind)
	if err != nil {
		return err
	}
	number, _ := value.(json.Number)
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(value == true)
	case v.CanFloat():
		var x float64
		x, err = strconv.ParseFloat(number.String(), v.Type().Bits())
		v.SetFloat(x)
	case v.CanInt():
		var x int64
		x, err = strconv.ParseInt(number.String(), 10, v.Type().Bits())
		v.SetInt(x)
	default:
		var x uint64
		x, err = strconv.ParseUint(number.String(), 10, v.Type().Bits())
		v.SetUint(x)
	}
	if err != nil {
		return fmt.Errorf("%s does not fit in %v", text, v.Type())
	}
	return nil
}

var isoDuration = regexp.MustCompile(strings.ReplaceAll(`^P(?:(#)W)?(?:(#)D)?(?:T(?:(#)H)?(?:(#)M)?(?:(#)S)?)?$`, "#", `\d+(?:\.\d+)?`))

// parseDuration reads ISO 8601, taking a day as 24 hours. Months and years have no fixed length.
func parseDuration(text string) (time.Duration, error) {
	m := isoDuration.FindStringSubmatch(text)
	if m == nil || strings.Join(m[1:], "") == "" {
		return 0, fmt.Errorf("%q is not an ISO 8601 duration in weeks, days, hours, minutes and seconds", text)
	}
	seconds := 0.0
	for i, unit := range []float64{7 * 86400, 86400, 3600, 60, 1} {
		x, _ := strconv.ParseFloat(m[i+1], 64) // 0 for a part that is absent
		seconds += x * unit
	}
	d, err := time.ParseDuration(strconv.FormatFloat(seconds, 'f', 6, 64) + "s")
	if err != nil {
		return 0, fmt.Errorf("%q is too long for a time.Duration", text)
	}
	return d, nil
}
