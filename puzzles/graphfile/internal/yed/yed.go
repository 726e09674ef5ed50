// Package yed reads what the editor yEd draws, which it records alike in GraphML and in GML.
package yed

import (
	"html"
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// Arrows names the marks at the ends of an edge. An end without one has "none" or "".
type Arrows struct{ Source, Target string }

// Orient makes an edge run as it is drawn: towards an arrowhead or, if there is none, towards
// any other mark, such as a bar. An edge that has the like at both ends runs both ways.
func (a Arrows) Orient(e *network.Edge, n *network.Network) {
	source, target := strength(a.Source), strength(a.Target)
	if twoWay, backward := source == target, source > target; twoWay != e.TwoWay || backward {
		e.TwoWay, e.Backward = twoWay, backward
		n.Note("directed", "followed the edges as their arrowheads are drawn, and not as written")
	}
}

var arrowheads = []string{"standard", "delta", "white_delta", "plain", "short", "concave", "convex"}

func strength(mark string) int {
	switch mark = strings.ToLower(mark); {
	case mark == "" || mark == "none":
		return 0
	case slices.Contains(arrowheads, mark):
		return 2
	}
	return 1
}

var (
	isHTML    = lazy.Regexp(`(?i)^\s*<html\b`)
	unseen    = lazy.Regexp(`(?is)<head\b.*?</head>|<style\b.*?</style>|<!--.*?-->`)
	lineBreak = lazy.Regexp(`(?i)</?(br|hr|p|div|li|tr|h\d|center)\b[^>]*>`)
	cellEnd   = lazy.Regexp(`(?i)</t[dh]>`)
	tag       = lazy.Regexp(`</?[a-zA-Z][^>]*>`)
)

// Text returns the text that a label shows. One that begins with <html> is markup.
func Text(label string) string {
	if !isHTML().MatchString(label) {
		return label
	}
	label = unseen().ReplaceAllString(strings.ReplaceAll(label, "\n", " "), "")
	label = cellEnd().ReplaceAllString(lineBreak().ReplaceAllString(label, "\n"), " ")
	var lines []string
	for line := range strings.Lines(html.UnescapeString(tag().ReplaceAllString(label, ""))) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}
