package values

import (
	"slices"
	"strings"
	"sync"
)

// A currency is a name for money, with the ISO 4217 codes that it may stand for.
type currency struct {
	codes []string
	minor bool // a hundredth: cents, pence
}

// currencyTable has on each line the codes, then the names, which also count with a final s. Each code names itself.
const currencyTable = `
USD,CAD,AUD,NZD,SGD,HKD,TWD dollar,buck
USD,CAD,AUD,NZD,SGD,HKD,TWD,MXN,ARS,CLP,COP $
USD us dollar,u s dollar,american dollar,us $
CAD canadian dollar,c $,ca $
AUD australian dollar,aussie dollar,au $
NZD new zealand dollar,nz dollar,nz $
SGD singapore dollar
HKD hong kong dollar,hk $
GBP £,pound,quid,sterling,pounds sterling,british pound
EUR €,euro
JPY yen,japanese yen
CNY yuan,rmb,renminbi
JPY,CNY ¥
INR ₹,indian rupee
INR,PKR,LKR,NPR rupee,rs
CHF franc,swiss franc
MXN,ARS,CLP,COP,PHP peso
MXN mexican peso
SEK,NOK,DKK,ISK kr,krona,krone,kronor,kroner,crown
PLN zloty,zl
CZK koruna
HUF forint
BRL reais,r $
ZAR rand
KRW ₩,korean won
RUB ₽,rouble,ruble
TRY ₺,lira
AED dirham
SAR riyal
ILS ₪,shekel
THB ฿,baht
NGN ₦,naira
KES shilling
MYR ringgit
IDR rupiah
BTC ₿,bitcoin`

var (
	currencyNames = sync.OnceValue(func() map[string]currency {
		all := map[string]currency{}
		for line := range strings.SplitSeq(strings.TrimSpace(currencyTable), "\n") {
			list, names, _ := strings.Cut(line, " ")
			c := currency{codes: strings.Split(list, ",")}
			for name := range strings.SplitSeq(names, ",") {
				all[name], all[name+"s"] = c, c
			}
			for _, code := range c.codes {
				all[strings.ToLower(code)] = currency{codes: []string{code}}
			}
		}
		delete(all, "try")
		cents := currency{codes: append(slices.Clone(all["$"].codes), "EUR", "ZAR"), minor: true}
		pence := currency{codes: all["£"].codes, minor: true}
		all["cent"], all["cents"], all["¢"], all["p"], all["pence"], all["penny"] = cents, cents, cents, pence, pence, pence
		return all
	})
	minorUnit = rule(`\b(?:smallest|minor) (?:currency )?units?\b`)
)

// both returns the currency that two names can both stand for. No name fits any.
func (c currency) both(other currency) (currency, bool) {
	if c.codes == nil || other.codes == nil {
		return currency{codes: slices.Concat(c.codes, other.codes)}, true
	}
	codes := slices.DeleteFunc(slices.Clone(c.codes), func(code string) bool { return !slices.Contains(other.codes, code) })
	return currency{codes: codes}, len(codes) > 0
}

// currencyNamed returns the one currency that a slot's wording names, and its name.
func currencyNamed(name []string, description string) (found currency, called string) {
	minor := minorUnit.matches(phrase(clip(description)))
	for _, words := range namedAfter(name, description) {
		c, used := longestName(currencyNames(), words)
		if used == 0 || words[0] == "p" || words[0] == "rs" {
			continue
		}
		var agree bool
		if found, agree = found.both(c); !agree {
			return currency{}, ""
		}
		minor, called = minor || c.minor, strings.Join(words[:used], " ")
	}
	if len(found.codes) == 1 {
		called = found.codes[0]
	}
	found.minor = minor
	return found, called
}
