package mermaid

import (
	"cmp"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// One of wend's own flowcharts says so in a comment. Others give the names of
// nodes that have labels too, and classes give the start and the goals.
var (
	signature = lazy.Regexp(`(?m)^[ \t]*%% wend (\d+)( with costs)?[ \t]*$`)
	nameLine  = lazy.Regexp(`(?m)^[ \t]*%% (\S+) is (".*")[ \t]*$`)
	classLine = lazy.Regexp(`(?m)^[ \t]*class[ \t]+(\S+)[ \t]+(\w+)`)
	costLabel = lazy.Regexp(`(?s)^(.*) \(([^()]*)\)$`)
)

// readExport reads a flowchart that wend wrote, given the whole text and a scanner of its statements.
func readExport(text string, s *scanner, n *network.Network) error {
	signed := signature().FindStringSubmatch(text)
	hasCosts := signed[2] != ""
	if hasCosts && !n.IsCost("cost") && n.Cost == "" {
		n.Note("cost cost", "counted moves, though the edges have costs")
	}
	if err := cmp.Or(network.CheckVersion(signed[1]), readFlowchart(s, n, hasCosts)); err != nil {
		return err
	}
	marks := map[string]network.Marks{}
	for _, m := range nameLine().FindAllStringSubmatch(text, -1) {
		marks[m[1]] = network.Marks{Name: plain(m[2])}
	}
	for _, m := range classLine().FindAllStringSubmatch(text, -1) {
		for id := range strings.SplitSeq(m[1], ",") {
			marks[id] = network.Marks{Name: marks[id].Name, Roles: marks[id].Roles + " " + m[2]}
		}
	}
	for i, v := range n.Nodes {
		mark := marks[v.Name]
		mark.Label = cmp.Or(v.Label, v.Name)
		n.Nodes[i] = mark.Node()
	}
	return nil
}

// splitCost parts a label such as "ferry (7)", or just "7".
func splitCost(label string) (name, cost string) {
	if m := costLabel().FindStringSubmatch(label); m != nil {
		return m[1], m[2]
	}
	return "", label
}
