package table

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// A listing is a graph as it is written in notes: "A -> B", or "A: B, C".
var (
	connector = lazy.Regexp(`\s*(<--?>|↔|--?>|=>|→|<--?|←)\s*|\s+(--?|–|—)\s+`)
	listed    = lazy.Regexp(`^([^,;\t:{]+):(\s+|$)`)
	remark    = lazy.Regexp(`\s*(:\s+(.*)|\s[(\[](.*)[)\]])$`)
)

func listingLines(text string) (lines []textfile.Line) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimRight(strings.TrimSpace(line), ",;")
		if line != "" && !slices.ContainsFunc(commentMarks, func(mark string) bool { return strings.HasPrefix(line, mark) }) {
			lines = append(lines, textfile.Line{Number: number, Text: strings.TrimPrefix(strings.TrimPrefix(line, "- "), "* ")})
		}
	}
	return lines
}

func isListed(line textfile.Line) bool {
	at := connector().FindStringIndex(line.Text)
	return at != nil && at[0] > 0 && !strings.ContainsAny(line.Text[:at[0]], ",;\t\"") || listed().MatchString(line.Text)
}

// isListing reports whether the lines have arrows or colons, apart from a title and nodes that stand alone.
func isListing(text string) bool {
	lines := listingLines(text[:min(len(text), sampled)])
	if len(text) > sampled && len(lines) > 0 {
		lines = lines[:len(lines)-1]
	}
	count := 0
	for i, line := range lines {
		if isListed(line) {
			count++
		} else if strings.ContainsAny(line.Text, ",;\t") || i > 0 && strings.Contains(line.Text, " ") {
			return false
		}
	}
	return 2*count >= len(lines) && count > 0
}

func readListing(text string, n *network.Network) error {
	n.IsCost("weight")
	lines, arrows := listingLines(text), false
	if first := lines[0]; !isListed(first) && strings.Contains(first.Text, " ") {
		n.Note("", "took %s for a title", english.Excerpt(first.Text))
		lines = lines[1:]
	}
	// Names may have spaces, unless nothing else divides them.
	spaced := !slices.ContainsFunc(lines, func(line textfile.Line) bool {
		source, _, _ := strings.Cut(connector().Split(line.Text, 2)[0], ":")
		return strings.ContainsAny(line.Text, ",;") || strings.Contains(strings.TrimSpace(source), " ")
	})
	for _, line := range lines {
		if !isListed(line) && strings.ContainsAny(line.Text, ",;\t") {
			return textfile.Errorf(line.Number, "%s has no arrow or colon, as the lines above do", english.Excerpt(line.Text))
		}
		if connector().MatchString(line.Text) {
			arrows = true
			addChain(line, n)
			continue
		}
		source, rest, _ := strings.Cut(line.Text, ":")
		from, names := n.Node(strings.Trim(source, ` '"`)), namesIn(strings.TrimSpace(rest))
		if spaced {
			names = strings.Fields(strings.Join(names, " "))
		}
		for _, name := range names {
			name, weight := withoutRemark(name)
			n.Join(network.Edge{From: from, To: n.Node(name), Line: int32(line.Number)}, weight, weight)
		}
	}
	if !arrows {
		n.PairUp(func(int) string { return "" })
	}
	return nil
}

// addChain reads "A -> B -> C" or "A -> B, C". A remark at the end names the last edges, or weighs them.
func addChain(line textfile.Line, n *network.Network) {
	connectors, parts := connector().FindAllString(line.Text, -1), connector().Split(line.Text, -1)
	sources := []int32{n.Node(strings.Trim(parts[0], ` '"`))}
	for i, part := range parts[1:] {
		forward, backward := strings.ContainsAny(connectors[i], ">→"), strings.ContainsAny(connectors[i], "<←")
		var targets []int32
		for _, name := range namesIn(part + " ") {
			name, said := withoutRemark(name)
			targets = append(targets, n.Node(name))
			for _, from := range sources {
				n.Join(network.Edge{
					From: from, To: n.Node(name), Line: int32(line.Number), TwoWay: forward == backward, Backward: backward && !forward,
				}, said, said)
			}
		}
		sources = targets
	}
}

// withoutRemark divides "B: go" or "B (7)" into the name and what is said of the edge to it.
func withoutRemark(text string) (name, said string) {
	if m := remark().FindStringSubmatch(text); m != nil && len(m[0]) < len(text) {
		return text[:len(text)-len(m[0])], m[2] + m[3]
	}
	return text, ""
}
