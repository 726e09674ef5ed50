package table

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// A listing is a graph as it is written in notes: "A -> B: go", or "A: B, C".
var (
	arrow    = lazy.Regexp(`\s*(<--?>|↔|--?>|=>|→|<--?|←)\s*|\s+(--?|–|—)\s+`)
	listed   = lazy.Regexp(`^([^,;\t:{]+):(\s+|$)`)
	remarked = lazy.Regexp(`^(.+?)(\s*[(\[:].*|\s+\d[\d.]*)$`)
)

// listingLines returns the lines that are not blank or comments, without their bullets.
func listingLines(text string) (lines []textfile.Line) {
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimRight(strings.TrimSpace(line), ",;"); line != "" && !table.IsComment(line) {
			lines = append(lines, textfile.Line{Number: i + 1, Text: strings.TrimPrefix(strings.TrimPrefix(line, "- "), "* ")})
		}
	}
	return lines
}

func isListed(line textfile.Line) bool {
	at := arrow().FindStringIndex(line.Text)
	return at != nil && at[0] > 0 && !strings.ContainsAny(line.Text[:at[0]], ",;|\t\"") || listed().MatchString(line.Text)
}

// isListing reports whether the first lines have arrows or colons, apart from a title and nodes that stand alone.
func isListing(text string) bool {
	const sampled = 16 << 10
	if len(text) > sampled { // and then the rest of that line, which may be the first
		rest, _, _ := strings.Cut(text[sampled:], "\n")
		text = text[:sampled+len(rest)]
	}
	lines := listingLines(text)
	count := 0
	for i, line := range lines {
		if isListed(line) {
			count++
		} else if strings.ContainsAny(line.Text, ",;|\t") || i > 0 && strings.Contains(line.Text, " ") {
			return false
		}
	}
	return 2*count >= len(lines) && count > 0
}

func readListing(text string, n *network.Network) error {
	if n.Columns != nil {
		return network.ErrNoColumns
	}
	n.IsCost("weight")
	lines := listingLines(text)
	if first := lines[0]; !isListed(first) && strings.Contains(first.Text, " ") {
		n.Note("", "took %s for a title", english.Excerpt(first.Text))
		lines = lines[1:]
	}
	// Names may have spaces, unless nothing else divides them.
	spaced := !slices.ContainsFunc(lines, func(line textfile.Line) bool {
		source, _, _ := strings.Cut(line.Text, ":")
		return strings.ContainsAny(line.Text, ",;") || strings.Contains(strings.TrimSpace(source), " ")
	})
	hasArrows := false
	for _, line := range lines {
		switch head, _, _ := strings.Cut(line.Text, ": "); {
		case arrow().MatchString(head):
			hasArrows = true
			addChain(line, n)
		case !isListed(line) && strings.ContainsAny(line.Text, ",;\t"):
			return textfile.Errorf(line.Number, "%s has no arrow or colon, as the lines above do", english.Excerpt(line.Text))
		default:
			addNeighbours(line, spaced, n)
		}
	}
	if err := checkRemarks(n); err != nil {
		return err
	}
	if !hasArrows {
		n.PairUp(func(int) string { return "" })
	}
	n.NoteTwins()
	return nil
}

// addChain reads "A -> B -> C" or "A -> B, C". A remark after a colon names the last edges, or weighs them.
func addChain(line textfile.Line, n *network.Network) {
	chain, remark, _ := strings.Cut(line.Text, ": ")
	arrows, parts := arrow().FindAllString(chain, -1), arrow().Split(chain, -1)
	sources := nodesIn(parts[0], n)
	for i, drawn := range arrows {
		forward, backward := strings.ContainsAny(drawn, ">→"), strings.ContainsAny(drawn, "<←")
		e := network.Edge{Line: int32(line.Number), TwoWay: forward == backward, Backward: backward && !forward}
		targets, name := nodesIn(parts[i+1], n), ""
		if i == len(arrows)-1 {
			name = strings.TrimSpace(remark)
		}
		for _, e.From = range sources {
			for _, e.To = range targets {
				n.Join(e, name, name)
			}
		}
		sources = targets
	}
}

// addNeighbours reads "A: B, C", or a node by itself.
func addNeighbours(line textfile.Line, spaced bool, n *network.Network) {
	source, list, _ := strings.Cut(line.Text, ":")
	if spaced {
		list = strings.Join(strings.Fields(list), ",")
	}
	e := network.Edge{From: n.Node(strings.Trim(source, ` '"`)), Line: int32(line.Number)}
	for _, e.To = range nodesIn(list, n) {
		n.Join(e, "", "")
	}
}

func nodesIn(list string, n *network.Network) (nodes []int32) {
	for _, name := range namesIn(list) {
		if _, known := n.Find(name); known || !isNothing(name) {
			nodes = append(nodes, n.Node(name))
		}
	}
	return nodes
}

// checkRemarks refuses "A -> B (7)" and "A -> B 7" if B is a node too, and nothing leads on from the longer name.
func checkRemarks(n *network.Network) error {
	leadsOn := make([]bool, len(n.Nodes))
	for _, e := range n.Edges {
		leadsOn[e.From] = true
	}
	for _, e := range n.Edges {
		name := n.Nodes[e.To].Name
		if leadsOn[e.To] || !remarked().MatchString(name) {
			continue
		}
		bare := remarked().FindStringSubmatch(name)[1]
		if _, isNode := n.Find(bare); isNode {
			return textfile.Errorf(int(e.Line), `%s could be a node, or a remark on an edge to %s: write a remark as in "A -> B: 7"`, english.Excerpt(name), english.Excerpt(bare))
		}
	}
	return nil
}
