package graphfile

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
)

var (
	thousandsOrDecimal = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	groupedByCommas    = regexp.MustCompile(`^\d{1,3}(,\d{3})+(\.\d+)?$`)
	groupSpaces        = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "−", "-")
)

// weigh sets the cost of the latest edge from the text that the file gives for it.
func (n *network) weigh(name, text string) error {
	const largest = 1e250 // so that no sum overflows
	e := &n.edges[len(n.edges)-1]
	edge := fmt.Sprintf("the edge from %s to %s", n.nodes[e.from].name, n.nodes[e.to].name)
	digits := groupSpaces.Replace(text)
	switch {
	case digits == "":
		return fmt.Errorf("%s has no %s", edge, name)
	case thousandsOrDecimal.MatchString(digits):
		return fmt.Errorf("the %s of %s is ambiguous: write %s as %s or as %s",
			name, edge, text, strings.Replace(digits, ",", "", 1), strings.Replace(digits, ",", ".", 1))
	case groupedByCommas.MatchString(digits) && digits[0] != '0':
		digits = strings.ReplaceAll(digits, ",", "")
	case strings.Contains(digits, ","):
		digits = strings.Replace(strings.ReplaceAll(digits, ".", ""), ",", ".", 1)
	}
	cost, err := strconv.ParseFloat(digits, 64)
	switch {
	case err != nil || math.IsNaN(cost) || cost > largest:
		return fmt.Errorf("the %s of %s is not a number: %s", name, edge, english.Excerpt(text))
	case cost < 0:
		return fmt.Errorf("the %s of %s is negative: %s", name, edge, text)
	}
	e.cost = cost
	return nil
}
