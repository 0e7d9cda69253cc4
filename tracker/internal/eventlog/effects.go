package eventlog

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Effect is one change to a value that is made of structs, maps and slices.
type Effect struct {
	// At is the JSON names, keys and indexes that lead to the place. The index after a
	// slice's last appends to it.
	At []string `json:"at"`
	// To is the new value. Without it, a key or an element is removed and a field is zeroed.
	To json.RawMessage `json:"to,omitempty"`
}

// Diff returns the effects that turn before into after. A field with the tag
// `effect:"whole"` is stored in one piece, as are the members of a map.
func Diff[T any](before, after *T) ([]Effect, error) {
	var d differ
	d.diff(nil, reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem(), false)
	return d.effects, d.err
}

// Whole returns the effect that gives value, whatever came before.
func Whole[T any](value *T) ([]Effect, error) {
	var d differ
	d.set([]string{}, reflect.ValueOf(value))
	return d.effects, d.err
}

type differ struct {
	effects []Effect
	err     error
}

func (d *differ) set(at []string, to reflect.Value) {
	e := Effect{At: slices.Clone(at)}
	if to.IsValid() && d.err == nil {
		e.To, d.err = json.Marshal(to.Interface())
	}
	d.effects = append(d.effects, e)
}

func equal(a, b reflect.Value) bool {
	if a.CanAddr() && b.CanAddr() {
		a, b = a.Addr(), b.Addr() // which saves copying them
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}

func (d *differ) diff(at []string, a, b reflect.Value, whole bool) {
	switch kind := a.Kind(); {
	case equal(a, b):
	case b.IsZero():
		d.set(at, reflect.Value{})
	case whole || a.IsZero() || kind == reflect.Pointer && b.Elem().IsZero():
		d.set(at, b)
	case kind == reflect.Pointer:
		d.diff(at, a.Elem(), b.Elem(), false)
	case kind == reflect.Struct && len(fieldsOf(a.Type())) > 0:
		for _, f := range fieldsOf(a.Type()) {
			d.diff(append(at, f.name), a.FieldByIndex(f.index), b.FieldByIndex(f.index), f.whole)
		}
	case kind == reflect.Map:
		keys := slices.Concat(a.MapKeys(), b.MapKeys())
		slices.SortFunc(keys, func(x, y reflect.Value) int { return strings.Compare(x.String(), y.String()) })
		for _, key := range slices.CompactFunc(keys, equal) {
			d.member(append(at, key.String()), a.MapIndex(key), b.MapIndex(key), a.Type().Elem().Kind() != reflect.Pointer)
		}
	case kind == reflect.Slice && a.Type().Elem().Kind() == reflect.Struct:
		d.elements(at, a, b)
	default:
		d.set(at, b)
	}
}

// member compares a member of a map or slice, which either side may lack.
func (d *differ) member(at []string, a, b reflect.Value, whole bool) {
	switch {
	case !a.IsValid() || !b.IsValid() || (whole || b.IsZero()) && !equal(a, b):
		d.set(at, b)
	case !whole:
		d.diff(at, a, b, false)
	}
}

// elements compares slices place by place, and notices where one element has left.
func (d *differ) elements(at []string, a, b reflect.Value) {
	var none reflect.Value
	for i, j := 0, 0; i < a.Len() || j < b.Len(); {
		place := append(at, strconv.Itoa(j))
		switch {
		case i == a.Len():
			d.set(place, b.Index(j))
			j++
		case j == b.Len() || i+1 < a.Len() && !equal(a.Index(i), b.Index(j)) && equal(a.Index(i+1), b.Index(j)):
			d.set(place, none)
			i++
		default:
			d.member(place, a.Index(i), b.Index(j), false)
			i, j = i+1, j+1
		}
	}
}

// Apply returns the value after the effects. It copies what it changes, and shares the rest with before.
func Apply[T any](before *T, effects []Effect) (*T, error) {
	after := new(*before)
	for _, e := range effects {
		if err := apply(reflect.ValueOf(after).Elem(), e.At, e.To); err != nil {
			return nil, fmt.Errorf("the effect at %q: %w", strings.Join(e.At, "/"), err)
		}
	}
	return after, nil
}

func apply(v reflect.Value, at []string, to json.RawMessage) error {
	if len(at) == 0 {
		if v.SetZero(); to == nil {
			return nil
		}
		return Decode(to, v.Addr().Interface())
	}
	removes := len(at) == 1 && to == nil
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && !v.IsNil():
		copied := reflect.New(v.Type().Elem())
		copied.Elem().Set(v.Elem())
		v.Set(copied)
		return apply(v.Elem(), at, to)
	case kind == reflect.Struct:
		for _, f := range fieldsOf(v.Type()) {
			if f.name == at[0] {
				return apply(v.FieldByIndex(f.index), at[1:], to)
			}
		}
	case kind == reflect.Map:
		key, copied, member := reflect.ValueOf(at[0]).Convert(v.Type().Key()), reflect.MakeMap(v.Type()), reflect.New(v.Type().Elem()).Elem()
		for k, held := range v.Seq2() {
			if k.Equal(key) {
				member.Set(held)
			} else {
				copied.SetMapIndex(k, held)
			}
		}
		if v.Set(copied); removes {
			return nil
		}
		err := apply(member, at[1:], to)
		v.SetMapIndex(key, member)
		return err
	case kind == reflect.Slice:
		i, err := strconv.Atoi(at[0])
		if err != nil || i < 0 || i > v.Len() || i == v.Len() && (removes || len(at) > 1) {
			break
		}
		copied := reflect.MakeSlice(v.Type(), max(v.Len(), i+1), v.Len()+1)
		reflect.Copy(copied, v)
		if v.Set(copied); !removes {
			return apply(v.Index(i), at[1:], to)
		}
		v.Set(reflect.AppendSlice(copied.Slice(0, i), copied.Slice(i+1, copied.Len())))
		return nil
	}
	return fmt.Errorf("there is no %q", at[0])
}

type field struct {
	name  string
	index []int
	whole bool
}

var fieldCache sync.Map // of []field, by reflect.Type

// fieldsOf lists a struct's fields as JSON has them.
func fieldsOf(t reflect.Type) []field {
	if known, ok := fieldCache.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for f := range t.Fields() {
		switch name, _, _ := strings.Cut(f.Tag.Get("json"), ","); {
		case !f.IsExported() || name == "-":
		case f.Anonymous && name == "":
			for _, inner := range fieldsOf(f.Type) {
				inner.index = slices.Concat(f.Index, inner.index)
				fields = append(fields, inner)
			}
		default:
			fields = append(fields, field{cmp.Or(name, f.Name), f.Index, f.Tag.Get("effect") == "whole"})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}
