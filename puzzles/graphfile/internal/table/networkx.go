package table

import (
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// In an edge list, networkx follows the ends with a Python dict of the edge's data: a b {'weight': 3}.
// Its spaces and commas divide no cells, and nor do those of a node that is a tuple.
var (
	networkxEdge  = lazy.Regexp(`\A(#.*\n)*(([^\s,;]+|\(.*\))[ \t]){2}\{('|\}(\n|$))`)
	networkxCell  = lazy.Regexp(`\([^()\n]*\)|\{.*\}`)
	networkxEntry = lazy.Regexp(`'([^']*)': ('[^']*'|[^,}]*)`)
)

func hasNetworkxData(text string) bool { return networkxEdge().MatchString(text) }

// quoteNetworkxData makes one cell of each dict and each tuple.
func quoteNetworkxData(text string) string {
	return networkxCell().ReplaceAllStringFunc(text, func(cell string) string {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	})
}

func isNetworkxData(cell string) bool { return cell == "{}" || strings.HasPrefix(cell, "{'") }

// networkxCost returns the entry of such a dict that weighs the edge, or "".
func networkxCost(dict string, n *network.Network) string {
	for _, entry := range networkxEntry().FindAllStringSubmatch(dict, -1) {
		if n.IsCost(entry[1]) {
			return strings.Trim(entry[2], "'")
		}
	}
	return ""
}
