package state

import (
	"reflect"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

// Copy makes *to a deep copy of from, whose type must have the same shape. Times
// and schemas are never modified, and so are shared. Maps must have strings as keys.
func Copy(to, from any) { copyValue(reflect.ValueOf(to).Elem(), reflect.ValueOf(from)) }

var timeType, schemaType = reflect.TypeFor[time.Time](), reflect.TypeFor[*schemas.Service]()

func copyValue(to, from reflect.Value) {
	switch kind := from.Kind(); {
	case kind != reflect.Struct && from.IsZero():
	case from.Type() == to.Type() && (kind < reflect.Array || to.Type() == timeType || to.Type() == schemaType):
		to.Set(from)
	case kind == reflect.String:
		to.SetString(from.String())
	case kind == reflect.Struct:
		for i := range from.NumField() {
			copyValue(to.Field(i), from.Field(i))
		}
	case kind == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		copyValue(to.Elem(), from.Elem())
	case kind == reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), from.Len(), from.Len()))
		for i := range from.Len() {
			copyValue(to.Index(i), from.Index(i))
		}
	case kind == reflect.Map:
		to.Set(reflect.MakeMapWithSize(to.Type(), from.Len()))
		key, copied := reflect.New(to.Type().Key()).Elem(), reflect.New(to.Type().Elem()).Elem()
		for members := from.MapRange(); members.Next(); copied.SetZero() {
			copyValue(copied, members.Value())
			key.SetString(members.Key().String())
			to.SetMapIndex(key, copied)
		}
	default:
		to.Set(from.Convert(to.Type()))
	}
}
