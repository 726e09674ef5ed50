package network

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/wend/internal/english"
)

// Fold returns what is left of a name without its letter case, spacing and Unicode form.
func Fold(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, name)
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(name)
	}
	return cases.Fold().String(norm.NFKC.String(name))
}

// NoteTwins points out names that were probably meant to be the same. It suits formats that people type.
func (n *Network) NoteTwins() {
	first, twins, example := make(map[string]string, len(n.Nodes)), 0, ""
	for _, v := range n.Nodes {
		folded := Fold(v.Name)
		if twin, seen := first[folded]; !seen {
			first[folded] = v.Name
		} else if twins++; twins == 1 {
			example = english.Excerpt(twin) + " and " + english.Excerpt(v.Name)
		}
	}
	if twins > 1 {
		example += ", like " + english.Count(twins-1, "other pair") + ","
	}
	if twins > 0 {
		n.Note("", "%s differ only in letter case, spacing or Unicode form, and are kept apart", example)
	}
}

type pair struct{ from, to int32 }

// ends returns an edge's ends, in an order that does not depend on how a two-way edge was written.
func (e Edge) ends() pair {
	if e.TwoWay && e.From > e.To {
		return pair{e.To, e.From}
	}
	return pair{e.From, e.To}
}

// MergeRepeats keeps only the last of the edges between two nodes, as networkx
// does in a graph that is declared to have no parallel edges.
func (n *Network) MergeRepeats() {
	last := make(map[pair]int, len(n.Edges))
	for i, e := range n.Edges {
		last[e.ends()] = i
	}
	if repeats := len(n.Edges) - len(last); repeats > 0 {
		n.Note("", "merged %s, since the file says that it is no multigraph", english.Count(repeats, "repeated edge"))
		n.Filter(func(i int, e Edge) bool { return last[e.ends()] == i })
	}
}

// PairUp is for the formats that list an undirected edge under both its ends.
// If every edge has an opposite of the same name and weight, or the user says
// that edges run both ways, it makes each such pair one edge.
func (n *Network) PairUp(weight func(edge int) string) {
	type twin struct {
		pair
		name   int32
		weight string
	}
	waiting, isSecond, pairs, loops := map[twin]int{}, make([]bool, len(n.Edges)), 0, 0
	for i, e := range n.Edges {
		switch opposite := (twin{pair{e.To, e.From}, e.name, weight(i)}); {
		case e.From == e.To:
			loops++
		case waiting[opposite] > 0:
			waiting[opposite]--
			isSecond[i], pairs = true, pairs+1
		default:
			waiting[twin{pair{e.From, e.To}, e.name, weight(i)}]++
		}
	}
	if n.Direction == OneWay || n.Direction == AsGiven && (pairs == 0 || 2*pairs+loops < len(n.Edges)) {
		return
	}
	n.Filter(func(i int, _ Edge) bool { return !isSecond[i] })
	for i := range n.Edges {
		n.Edges[i].TwoWay = true
	}
	if !n.Undirected {
		n.Note("directed", "took the edges as undirected, since each is given both ways")
	}
}

// NameByLabels names the nodes by their labels, if each has its own, where a format's ids are mere numbers.
func (n *Network) NameByLabels() {
	labels := make(map[string]bool, len(n.Nodes))
	for _, v := range n.Nodes {
		if v.Label == "" || labels[v.Label] {
			return
		}
		labels[v.Label] = true
	}
	for i, v := range n.Nodes {
		n.Nodes[i].Name, n.Nodes[i].Alias = v.Label, v.Name
	}
}
