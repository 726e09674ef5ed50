package network

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
)

var withUnit = lazy.Regexp(`^(?:([A-Z]{0,3}\p{Sc}|[A-Z]{3}\pZ)\pZ*(.*\d)|(.*\d)\pZ*(\p{Sc}|%|\pL+)\.?)$`)

// cutUnit parts an amount such as $1,200 or 7 km into its number and its unit.
func cutUnit(text string) (number, unit string) {
	if IsNumber(text) {
		return text, ""
	}
	m := withUnit().FindStringSubmatch(strings.TrimSpace(text))
	if m == nil || !IsNumber(m[2]+m[3]) {
		return text, ""
	}
	return m[2] + m[3], strings.TrimSpace(m[1] + m[4])
}

// dropUnit leaves the bare numbers, if all but any zeros are in one unit.
func (c column) dropUnit() error {
	if !slices.ContainsFunc(c.written, func(text string) bool { return strings.Trim(text, "0123456789.,") != "" }) {
		return nil // without the cost of a pattern for each
	}
	var first, firstUnit string
	for i, text := range c.written {
		number, unit := cutUnit(text)
		switch {
		case !IsNumber(number) || strings.Trim(number, "0.,") == "":
		case first == "":
			first, firstUnit = text, unit
		case singular(unit) != singular(firstUnit):
			return c.fault(i, "is %s, but an earlier one is %s: write all in one unit", english.Shorten(text), english.Shorten(first))
		}
		c.written[i] = number
	}
	return nil
}

// singular makes "Days" and "day" one unit, but not "ms" and "m".
func singular(unit string) string {
	if len(unit) <= len("ms") {
		return unit
	}
	return strings.TrimSuffix(strings.ToLower(unit), "s")
}
