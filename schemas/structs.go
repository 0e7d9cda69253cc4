package schemas

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/words"
)

// AddIntent adds an intent whose parameters are the exported fields of params,
// a struct or a pointer to one. intent gives the name, the description and
// whether it is transactional. A field shares the service's slot of the same
// name, with which it must agree. On an error the service is unchanged.
//
// The tags, all optional, are:
//
//	slot:"name,required,sensitive"  "-" skips the field; the default name is the json tag's, or the field's in snake_case
//	description:"Size of the pizza"
//	values:"small,medium,large"
//	type:"money"                    the default follows from the Go type
//	min:"1" max:"20" pattern:"^[A-Z]+$" default:"1"
//	unit:"kg" currency:"EUR" region:"GB" start:"check_in"
//	label:"pizza size" question:"Which size would you like?"
//
// A field is a string, bool, number, time.Duration or time.Time, a pointer to
// or slice of one, or a struct, whose fields become slots named outer_inner.
// A time.Time makes a date slot and a time slot, unless its type is date or time.
func (s *Service) AddIntent(intent Intent, params any) error {
	fields, err := structFields(reflect.TypeOf(params))
	if err != nil {
		return err
	}
	next := *s
	next.Slots = slices.Clone(s.Slots)
	intent.Required, intent.Optional, intent.Arguments = []string{}, map[string]string{}, nil
	for _, f := range fields {
		for _, p := range f.params {
			old := next.Slot(p.slot.Name)
			switch {
			case old == nil:
				next.Slots = append(next.Slots, p.slot)
			case intent.Takes(old.Name):
				return fmt.Errorf("field %s: an earlier field is slot %q too", f.name, old.Name)
			case !sameValues(*old, p.slot):
				return fmt.Errorf("field %s: the service has a different slot %q; name this one otherwise with a slot tag", f.name, old.Name)
			default:
				old.Description, old.Sensitive = cmp.Or(old.Description, p.slot.Description), old.Sensitive || p.slot.Sensitive
			}
			intent.take(p)
		}
		if len(f.params) == 2 && !f.params[0].required {
			day, clock := f.params[0].slot.Name, f.params[1].slot.Name
			intent.Conditions = append(slices.Clip(intent.Conditions), Condition{If: day, Requires: []string{clock}}, Condition{If: clock, Requires: []string{day}})
		}
	}
	next.Intents = append(slices.Clone(s.Intents), intent)
	if err := Validate([]Service{next}); err != nil {
		return err
	}
	*s = next
	return nil
}

// field is a plain value in a struct. It has two params if it is a date with a time.
type field struct {
	name   string
	index  []int
	typ    reflect.Type
	params []param
}

var (
	timeType     = reflect.TypeFor[time.Time]()
	durationType = reflect.TypeFor[time.Duration]()
)

func structFields(t reflect.Type) ([]field, error) {
	if t == nil || pointee(t).Kind() != reflect.Struct {
		return nil, fmt.Errorf("parameters must be a struct, not %v", t)
	}
	return nestedFields(pointee(t), field{name: pointee(t).Name()}, site{required: true}, nil)
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

func nestedFields(t reflect.Type, outer field, at site, open []reflect.Type) ([]field, error) {
	if slices.Contains(open, t) {
		return nil, fmt.Errorf("field %s: type %v contains itself", outer.name, t)
	}
	var fields []field
	for i := range t.NumField() {
		sf := t.Field(i)
		options := strings.Split(strings.ReplaceAll(sf.Tag.Get("slot"), " ", ""), ",")
		key, _, _ := strings.Cut(sf.Tag.Get("json"), ",")
		if cmp.Or(options[0], key) == "-" || !sf.IsExported() && (!sf.Anonymous || sf.Type.Kind() != reflect.Struct) {
			continue
		}
		f := field{name: strings.TrimPrefix(outer.name+"."+sf.Name, "."), index: append(slices.Clip(outer.index), i), typ: sf.Type}
		for _, o := range options[1:] {
			if o != "required" && o != "sensitive" {
				return nil, fmt.Errorf("field %s: unknown option %q in the slot tag; the options are required and sensitive", f.name, o)
			}
		}
		inner := pointee(sf.Type)
		nested := inner.Kind() == reflect.Struct && inner != timeType
		here := at
		if !nested || !sf.Anonymous || options[0] != "" || key != "" {
			name := cmp.Or(options[0], key, strings.Join(words.Split(sf.Name), "_"))
			here.path, here.names = append(slices.Clip(at.path), cmp.Or(strings.TrimPrefix(key, "-"), name)), append(slices.Clip(at.names), name)
		}
		required, sensitive := slices.Contains(options[1:], "required"), slices.Contains(options[1:], "sensitive")
		found, err := []field{f}, error(nil)
		if nested {
			here.required = at.required && (required || sf.Type.Kind() != reflect.Pointer)
			found, err = nestedFields(inner, f, here, append(open, t))
		} else {
			here.required = at.required && required
			if found[0].params, err = fieldParams(sf, here); err != nil {
				err = fmt.Errorf("field %s: %w", f.name, err)
			}
		}
		if err != nil {
			return nil, err
		}
		for _, f := range found {
			for j := range f.params {
				f.params[j].slot.Sensitive = f.params[j].slot.IsSensitive() || sensitive
			}
		}
		fields = append(fields, found...)
	}
	return fields, nil
}

func fieldParams(sf reflect.StructField, at site) ([]param, error) {
	t := pointee(sf.Type)
	at.description = sf.Tag.Get("description")
	p := param{required: at.required, argument: Argument{Path: at.path, Type: "string"}}
	s := &p.slot
	*s = Slot{Name: strings.Join(at.names, "_"), Description: at.qualified(), Pattern: sf.Tag.Get("pattern"), Values: []string{}}
	if s.List = t.Kind() == reflect.Slice; s.List {
		t = t.Elem()
	}
	declared, zero := Type(sf.Tag.Get("type")), reflect.Zero(t)
	fits := declared == ""
	switch {
	case t == timeType:
		fits = fits && !s.List || declared == TypeDate || declared == TypeTime
	case t == durationType:
		s.Type = TypeDuration
	case t.Kind() == reflect.Bool:
		s.Type, p.argument.Type, s.Categorical, s.Values = TypeBoolean, "boolean", true, booleanValues()
	case zero.CanInt() || zero.CanUint():
		s.Type, p.argument.Type, fits = TypeInteger, "integer", fits || numeric(declared)
	case zero.CanFloat():
		s.Type, p.argument.Type, fits = TypeNumber, "number", fits || numeric(declared)
	case t.Kind() == reflect.String:
		if fits = true; s.Pattern != "" {
			s.Type = TypePattern
		}
	default:
		return nil, fmt.Errorf(`a slot cannot hold a %v; skip the field with slot:"-"`, sf.Type)
	}
	if !fits && (declared != s.Type || declared == "") {
		return nil, fmt.Errorf("a %v cannot be of type %q", sf.Type, declared)
	}
	if s.Type = cmp.Or(declared, s.Type); s.Type == TypeBoolean {
		s.Categorical, s.Values = true, booleanValues()
	}
	if values := sf.Tag.Get("values"); values != "" {
		s.Categorical, s.Values = true, commaList(values)
	}
	for key, bound := range map[string]**float64{"min": &s.Min, "max": &s.Max} {
		if text := sf.Tag.Get(key); text != "" {
			x, err := strconv.ParseFloat(text, 64)
			if err != nil {
				return nil, fmt.Errorf("%s must be a number, not %q", key, text)
			}
			*bound = &x
		}
	}
	s.Unit, s.Currency, s.Region, s.Start = sf.Tag.Get("unit"), sf.Tag.Get("currency"), sf.Tag.Get("region"), sf.Tag.Get("start")
	s.Label, s.Question = sf.Tag.Get("label"), sf.Tag.Get("question")
	s.String = t.Kind() == reflect.String && s.Type == "" && s.mistakable()
	p.fallback = s.spelling(sf.Tag.Get("default"))
	dateTime := t == timeType && declared == ""
	if p.fallback != "" && (p.required || dateTime) {
		return nil, fmt.Errorf("a required or date-time field cannot have a default")
	}
	if dateTime {
		return splitDateTime(p), nil
	}
	return []param{p}, nil
}

func commaList(text string) []string {
	items := strings.Split(text, ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}
