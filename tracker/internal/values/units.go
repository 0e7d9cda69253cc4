package values

import (
	"math/big"
	"slices"
	"strings"
	"sync"
)

// A measure is a unit that an amount can be given in.
type measure struct {
	name      string // as a question words it
	dimension string
	// sizes are in the dimension's base unit. There are two where the US and the imperial unit share a name.
	sizes []*big.Rat
	zero  *big.Rat // added before scaling, for temperatures
	// smaller is the unit of a bare number after this one: "5 foot 10".
	smaller string
}

const (
	temperature = "temperature"
	distance    = "length"
	volume      = "volume"
	share       = "share"
	maxUnitName = 3 // words
)

// measureTable has a unit on each line: dimension, sizes, then names, which also count with a final s.
const measureTable = `
mass 1/1000 milligrams,mg,milligram
mass 1 grams,g,gr,gm,gram,gramme
mass 1000 kilograms,kg,kilo,kilogram,kilogramme
mass 1000000 tonnes,tonne,metric ton,t
mass 907184.74|1016046.9088|1000000 tons,ton
mass 28.349523125 ounces,oz,ounce
mass 453.59237 lb,pound
mass 6350.29318 stone
length 1/1000 millimetres,mm,millimetre,millimeter
length 1/100 centimetres,cm,centimetre,centimeter
length 1 metres,m,metre,meter,mtr
length 1000 kilometres,km,kilometre,kilometer
length 0.0254 inches,inch
length 0.3048 feet,ft,foot
length 0.9144 yards,yd,yard
length 1609.344 miles,mi,mile
length 1852 nautical miles,nautical mile
area 1 square metres,sqm,sq m,square metre,square meter,sq metre,sq meter
area 0.09290304 square feet,sqft,sq ft,square foot,sq feet,sq foot
area 1000000 square kilometres,sq km,square kilometre,square kilometer
area 4046.8564224 acres,acre
area 10000 hectares,hectare
volume 1/1000 millilitres,ml,millilitre,milliliter,cc
volume 1/100 centilitres,cl,centilitre,centiliter
volume 1 litres,l,ltr,litre,liter
volume 1000 cubic metres,cubic metre,cubic meter
volume 0.0295735295625|0.0284130625 fluid ounces,fl oz,floz,fluid ounce
volume 0.473176473|0.56826125 pints,pint
volume 0.946352946|1.1365225 quarts,quart,qt
volume 3.785411784|4.54609 gallons,gal,gallon
volume 3.785411784 US gallons,us gallon
volume 4.54609 imperial gallons,imperial gallon,uk gallon
speed 1 km/h,kmh,kph,kmph,km per hour,km an hour,kilometres per hour,kilometers per hour,kilometres an hour,kilometers an hour
speed 1.609344 mph,miles per hour,miles an hour
speed 3.6 metres per second,meters per second
speed 1.852 knots,knot
data 1 bytes,byte
data 1000|1024 kilobytes,kb,kilobyte
data 1000000|1048576 megabytes,mb,megabyte,meg
data 1000000000|1073741824 gigabytes,gb,gigabyte,gig
data 1000000000000|1099511627776 terabytes,tb,terabyte
power 1 watts,watt
power 1000 kilowatts,kw,kilowatt
energy 1 kilowatt hours,kwh,kilowatt hour
pressure 1 kilopascals,kpa,kilopascal
pressure 100 bar
pressure 6.894757293 psi
share 1 percent,per cent,pct,percentage
temperature 1 degrees Celsius,c,celsius,celcius,centigrade,degrees c,degree c,deg c,degrees centigrade,degree celsius,degrees celcius
temperature 5/9 degrees Fahrenheit,f,fahrenheit,farenheit,degrees f,degree f,deg f,degree fahrenheit,degrees farenheit
temperature 1 kelvin,degrees kelvin`

var (
	measures = sync.OnceValue(func() map[string]*measure {
		all := map[string]*measure{}
		for line := range strings.SplitSeq(strings.TrimSpace(measureTable), "\n") {
			fields := strings.SplitN(line, " ", 3)
			names := strings.Split(fields[2], ",")
			m := &measure{name: names[0], dimension: fields[0], zero: new(big.Rat)}
			for size := range strings.SplitSeq(fields[1], "|") {
				n, _ := new(big.Rat).SetString(size)
				m.sizes = append(m.sizes, n)
			}
			for _, name := range names {
				if all[strings.ToLower(name)] = m; len(name) > 1 {
					all[strings.ToLower(name)+"s"] = m
				}
			}
		}
		all["f"].zero, all["kelvin"].zero = big.NewRat(-32, 1), big.NewRat(-27315, 100)
		all["ft"].smaller, all["stone"].smaller, all["lb"].smaller, all["m"].smaller = "inch", "lb", "oz", "cm"
		return all
	})
	degrees = wordsOf(`degree degrees deg`)
	// containers are units that convert to no other.
	containers = wordsOf(`bag bags box boxes pack packs packet packets bottle bottles cans tin tins jar jars slice slices piece pieces
		cup cups glass glasses spoon spoons tablespoon tablespoons teaspoon teaspoons handful handfuls bunch bunches crate crates
		pallet pallets sack sacks roll rolls bucket buckets barrel barrels block blocks step steps lap laps furlong furlongs`)
	unitSigns = strings.NewReplacer("°", " degrees ", "º", " degrees ", "℃", " celsius ", "℉", " fahrenheit ", "%", " percent ",
		"km/h", " kmh ", "m/s", " metres per second ", "km²", " sq km ", "m²", " sqm ", "ft²", " sqft ", "m³", " cubic metres ")
)

// longestName finds the name of several words that words start with, and says how many it has.
func longestName[V any](names map[string]V, words []string) (found V, used int) {
	for n := min(len(words), maxUnitName); n > 0; n-- {
		if v, ok := names[strings.Join(words[:n], " ")]; ok {
			return v, n
		}
	}
	return found, 0
}

// measureAt reads the unit that words start with. What the slot wants settles a name with two senses.
func measureAt(words []string, wanted *measure) (*measure, int) {
	m, used := longestName(measures(), words)
	switch {
	case wanted == nil || len(words) == 0:
	case wanted.dimension == distance && words[0] == "in" && len(words) == 1:
		return measures()["inch"], 1
	case wanted.dimension == volume && m == measures()["oz"]:
		return measures()["floz"], used
	case m == nil && singular(words[0]) == singular(wanted.name):
		return wanted, 1
	}
	return m, used
}

func singular(word string) string {
	if stem, ok := strings.CutSuffix(word, "ies"); ok {
		return strings.ToLower(stem) + "y"
	}
	return strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(word), "s"), "e")
}

// declaredMeasure is the unit that a schema names. One that is not known converts to no other.
func declaredMeasure(name string) *measure {
	words := lex(unitSigns.Replace(name))
	if m, used := longestName(measures(), words); used > 0 && used == len(words) {
		return m
	}
	if slices.Equal(words, []string{"in"}) {
		return measures()["inch"]
	}
	return &measure{name: name, dimension: "of " + name, sizes: []*big.Rat{big.NewRat(1, 1)}, zero: new(big.Rat)}
}

// convert gives n in another unit of its dimension, once for each size that the units may have.
func (m *measure) convert(n *big.Rat, to *measure) []*big.Rat {
	if m == to {
		return []*big.Rat{n}
	}
	var found []*big.Rat
	for i := range max(len(m.sizes), len(to.sizes)) {
		v := new(big.Rat).Add(n, m.zero)
		v.Mul(v, m.sizes[min(i, len(m.sizes)-1)]).Quo(v, to.sizes[min(i, len(to.sizes)-1)])
		found = append(found, v.Sub(v, to.zero))
	}
	return found
}

// rounded keeps three decimal places, or as many as three significant digits need.
func rounded(n *big.Rat) *big.Rat {
	places := 3
	for size := new(big.Rat).Abs(n); size.Sign() > 0 && size.Cmp(big.NewRat(1, 10)) < 0; size = times(size, 10) {
		places++
	}
	r, _ := new(big.Rat).SetString(n.FloatString(places))
	return r
}

// namedAfter returns the places in a slot's wording where its unit or currency may be named:
// the end of its name, the start of its description, after "in" and in brackets.
func namedAfter(name []string, description string) (places [][]string) {
	if len(name) > 0 {
		places = append(places, name[len(name)-1:])
	}
	description = strings.ReplaceAll(unitSigns.Replace(clip(description)), "(", " in ")
	words := lex(description)
	for i, word := range words {
		switch {
		case i == 0 && len(word) > 3 && strings.HasSuffix(word, "s"), word == "percent", word == "percentage":
			places = append(places, words[i:])
		case word == "in", word == "or" && len(places) > 1, word == "many", word == "of" && i > 0 && words[i-1] == "number":
			places = append(places, articles.dropFrom(words[i+1:]))
		}
	}
	return places
}

// measureNamed returns the one unit that a slot's wording names, or nil.
func measureNamed(name []string, description string) (found *measure) {
	for i, words := range namedAfter(name, description) {
		m, _ := longestName(measures(), words)
		switch {
		case m == nil, i == 0 && len(name) > 0 && (name[0] == words[0] && len(words[0]) < 2 || slices.Contains(name, "per")):
		case found != nil && found != m:
			return nil
		default:
			found = m
		}
	}
	return found
}
