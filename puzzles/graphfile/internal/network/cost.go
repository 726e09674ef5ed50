package network

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
)

// Costs gathers the edges' costs as they are written, since what 1.200 means depends on the others.
type Costs struct {
	// Cost is the attribute that weighs the edges, or "".
	Cost string
	// Usual is how the rest of the file writes numbers, if that can be told.
	Usual Style

	written    []string
	attributes []string
}

// IsCost reports whether an attribute of an edge is its cost.
func (c *Costs) IsCost(attribute string) bool {
	const mostRemembered = 32
	if c.Cost != "" && len(c.attributes) < mostRemembered && !slices.Contains(c.attributes, attribute) {
		c.attributes = append(c.attributes, attribute)
	}
	return c.Cost != "" && strings.EqualFold(attribute, c.Cost)
}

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
	withPoint   = regexp.MustCompile(`^[-+]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?$`)
	withComma   = regexp.MustCompile(`^[-+]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?([eE][-+]?\d+)?$`)
	groupSpaces = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "", "−", "-")
)

// StyleOf returns the one style that a text can be a number in, or else Unknown.
func StyleOf(text string) Style {
	if !strings.ContainsAny(text, ".,") || !strings.ContainsAny(text, "0123456789") {
		return Unknown
	}
	digits := groupSpaces.Replace(text)
	switch point, comma := withPoint.MatchString(digits), withComma.MatchString(digits); {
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
		(withPoint.MatchString(digits) || withComma.MatchString(digits))
}

// Weigh returns the cost of each edge, or nil if none was asked for.
func (n *Network) Weigh() ([]float64, error) {
	if n.Cost == "" {
		return nil, nil
	}
	if len(n.Edges) > 0 && n.attributes != nil && !slices.ContainsFunc(n.attributes, n.IsCost) {
		slices.Sort(n.attributes)
		return nil, suggest.Unknown("edge attribute", n.Cost, n.attributes)
	}
	style, err := n.style()
	costs := make([]float64, len(n.Edges))
	for i := 0; i < len(costs) && err == nil; i++ {
		costs[i], err = n.cost(i, style)
	}
	return costs, err
}

// style decides how all the costs are written.
func (n *Network) style() (Style, error) {
	style, witness, unclear := Unknown, -1, -1
	for i, text := range n.written {
		switch shown := StyleOf(text); {
		case shown == Unknown && unclear < 0 && strings.ContainsAny(text, ".,") && IsNumber(text):
			unclear = i
		case shown != Unknown && style == Unknown:
			style, witness = shown, i
		case shown != Unknown && shown != style:
			return style, n.fault(i, "is %s, but an earlier one is %s: write all with a decimal point, or all with a comma", text, n.written[witness])
		}
	}
	if unclear < 0 {
		return style, nil
	}
	text := n.written[unclear]
	whole := strings.NewReplacer(",", "", ".", "").Replace(text)
	switch style = cmp.Or(style, n.Usual); {
	case style == Doubtful && strings.Contains(text, "."):
		return style, n.fault(unclear, "is ambiguous: write %s as %s or as %s0", text, whole, text)
	case style == Doubtful, style == Unknown && slices.ContainsFunc(n.written, func(text string) bool { return strings.Contains(text, ",") }):
		unclear = slices.IndexFunc(n.written, func(text string) bool { return strings.Contains(text, ",") })
		text = n.written[unclear]
		return style, n.fault(unclear, "is ambiguous: write %s as %s or as %s", text, strings.Replace(text, ",", "", 1), strings.Replace(text, ",", ".", 1))
	case style == DecimalComma && strings.Contains(text, "."):
		n.Note("", "took %s as %s, since other numbers have a decimal comma", text, whole)
	case style == DecimalPoint && strings.Contains(text, ","):
		n.Note("", "took %s as %s, since other numbers have a decimal point", text, whole)
	}
	return style, nil
}

func (n *Network) cost(edge int, style Style) (float64, error) {
	const largest = 1e250 // so that no sum overflows
	text := strings.TrimSpace(n.written[edge])
	digits := groupSpaces.Replace(text)
	switch {
	case digits == "":
		e := n.Edges[edge]
		return 0, at(e, fmt.Errorf("%s has no %s", n.describe(e), n.Cost))
	case !IsNumber(digits):
		return 0, n.fault(edge, "is not a number: %s", english.Excerpt(text))
	case style == DecimalComma:
		digits = strings.Replace(strings.ReplaceAll(digits, ".", ""), ",", ".", 1)
	default:
		digits = strings.ReplaceAll(digits, ",", "")
	}
	cost, err := strconv.ParseFloat(digits, 64)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, n.fault(edge, "is not a number: %s", english.Excerpt(text))
	case cost < 0:
		return 0, n.fault(edge, "is negative: %s", english.Shorten(text))
	case cost > largest:
		return 0, n.fault(edge, "is %s, and may be at most %g", english.Shorten(text), largest)
	}
	return math.Abs(cost), nil // not -0
}

func (n *Network) describe(e Edge) string {
	return fmt.Sprintf("the edge from %s to %s", english.Shorten(n.Nodes[e.From].Name), english.Shorten(n.Nodes[e.To].Name))
}

// fault returns an error about an edge's cost.
func (n *Network) fault(edge int, format string, args ...any) error {
	e := n.Edges[edge]
	return at(e, fmt.Errorf("the %s of %s %s", n.Cost, n.describe(e), fmt.Sprintf(format, args...)))
}

func at(e Edge, err error) error {
	if e.Line == 0 {
		return err
	}
	return &textfile.Error{Line: int(e.Line), Err: err}
}
