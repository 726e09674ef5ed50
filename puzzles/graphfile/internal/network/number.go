package network

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// A Style is a way of writing numbers.
type Style int

// The styles.
const (
	Unknown      Style = iota
	DecimalPoint       // 1,234.5
	DecimalComma       // 1.234,5
	Doubtful           // neither is likelier, even for 1.234
)

var (
	withPoint   = lazy.Regexp(`^[-+]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?$`)
	withComma   = lazy.Regexp(`^[-+]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?([eE][-+]?\d+)?$`)
	groupSpaces = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "", "−", "-")
)

// StyleOf returns the one style that a text can be a number in, or else Unknown.
func StyleOf(text string) Style {
	if !strings.ContainsAny(text, ".,") || !strings.ContainsAny(text, "0123456789") {
		return Unknown
	}
	digits := groupSpaces.Replace(text)
	switch point, comma := withPoint().MatchString(digits), withComma().MatchString(digits); {
	case point && !comma:
		return DecimalPoint
	case comma && !point:
		return DecimalComma
	}
	return Unknown
}

// IsNumber reports whether a text is a number in any style.
func IsNumber(text string) bool {
	if text == "" || strings.Trim(text, "0123456789") == "" {
		return text != ""
	}
	digits := groupSpaces.Replace(text)
	return strings.IndexAny(digits, "+-.,0123456789") == 0 && strings.ContainsAny(digits, "0123456789") &&
		(withPoint().MatchString(digits) || withComma().MatchString(digits))
}

// IsZero reports whether a text is the number 0, however it is written.
func IsZero(text string) bool {
	digits, _, _ := strings.Cut(strings.ToLower(text), "e")
	return strings.Trim(digits, "+-.,0") == "" && IsNumber(text)
}

// A column is numbers as they are written, which are read together since what 1.200 means depends on the others.
type column struct {
	n       *Network
	name    string
	written []string
	usual   Style
	// owner says whose number each is, and on what line, or 0.
	owner func(i int) (string, int)
}

// style decides how all the numbers are written, once their unit is dropped.
func (c column) style() (Style, error) {
	if err := c.dropUnit(); err != nil {
		return Unknown, err
	}
	style, witness, unclear := Unknown, -1, -1
	for i, text := range c.written {
		switch shown := StyleOf(text); {
		case shown == Unknown && unclear < 0 && strings.ContainsAny(text, ".,") && IsNumber(text):
			unclear = i
		case shown != Unknown && style == Unknown:
			style, witness = shown, i
		case shown != Unknown && shown != style:
			return style, c.fault(i, "is %s, but an earlier one is %s: write all with a decimal point, or all with a comma", text, c.written[witness])
		}
	}
	if unclear < 0 {
		return style, nil
	}
	text := c.written[unclear]
	whole := strings.NewReplacer(",", "", ".", "").Replace(text)
	switch style = cmp.Or(style, c.usual); {
	case style == Doubtful && strings.Contains(text, "."):
		return style, c.fault(unclear, "is ambiguous: write %s as %s or as %s0", text, whole, text)
	case style == Doubtful, style == Unknown && slices.ContainsFunc(c.written, func(text string) bool { return strings.Contains(text, ",") }):
		unclear = slices.IndexFunc(c.written, func(text string) bool { return strings.Contains(text, ",") })
		text = c.written[unclear]
		return style, c.fault(unclear, "is ambiguous: write %s as %s or as %s", text, strings.Replace(text, ",", "", 1), strings.Replace(text, ",", ".", 1))
	case style == DecimalComma && strings.Contains(text, "."):
		c.n.Note("", "took %s as %s, since other numbers have a decimal comma", text, whole)
	case style == DecimalPoint && strings.Contains(text, ","):
		c.n.Note("", "took %s as %s, since other numbers have a decimal point", text, whole)
	}
	return style, nil
}

func (c column) number(i int, style Style) (float64, error) {
	const largest = 1e250 // so that no sum overflows
	text := strings.TrimSpace(c.written[i])
	digits := groupSpaces.Replace(text)
	switch {
	case digits == "":
		owner, line := c.owner(i)
		return 0, at(line, fmt.Errorf("%s has no %s", owner, c.name))
	case !IsNumber(digits):
		return 0, c.fault(i, "is not a number: %s", english.Excerpt(text))
	case style == DecimalComma:
		digits = strings.Replace(strings.ReplaceAll(digits, ".", ""), ",", ".", 1)
	default:
		digits = strings.ReplaceAll(digits, ",", "")
	}
	number, err := strconv.ParseFloat(digits, 64)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, c.fault(i, "is not a number: %s", english.Excerpt(text))
	case number < 0:
		return 0, c.fault(i, "is negative: %s", english.Shorten(text))
	case number > largest:
		return 0, c.fault(i, "is %s, and may be at most %g", english.Shorten(text), largest)
	}
	return math.Abs(number), nil // not -0
}

// fault returns an error about one of the numbers.
func (c column) fault(i int, format string, args ...any) error {
	owner, line := c.owner(i)
	return at(line, fmt.Errorf("the %s of %s %s", c.name, owner, fmt.Sprintf(format, args...)))
}

func at(line int, err error) error {
	if line == 0 {
		return err
	}
	return &textfile.Error{Line: line, Err: err}
}
