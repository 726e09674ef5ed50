package arrange

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// afterEvent holds the marks that part an event from its guard, output or odds, as in "coin [paid] / tea".
const afterEvent = "/:[\n"

// stems returns each name as far as the first of some marks.
func stems(names map[int]string, marks string) map[int]string {
	stems := maps.Clone(names)
	for edge, name := range names {
		if end := strings.IndexAny(name, marks); end > 0 {
			stems[edge] = strings.TrimSpace(name[:end])
		}
	}
	return stems
}

// byAction gives a hue to each name or, if they are too many, to what the names begin with, as "take" for "take(2)".
// If those are too many, the commonest get hues, so long as they cover most edges. Otherwise none does.
func byAction(names map[int]string) (w edgeLabels) {
	var actions map[int]string
	counts := map[string]int{}
	for _, marks := range []string{"", afterEvent, afterEvent + "(", afterEvent + "( "} {
		actions = stems(names, marks)
		clear(counts)
		for _, action := range actions {
			counts[action]++
		}
		if len(counts) <= picture.Hues {
			break
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	w = edgeLabels{actions: slices.Sorted(slices.Values(commonest[:min(len(counts), picture.Hues)])), Hues: map[int]int{}, brief: !maps.Equal(actions, names)}
	for edge, action := range actions {
		if hue, ok := slices.BinarySearch(w.actions, action); ok {
			w.Hues[edge] = hue
		}
	}
	if 3*len(w.Hues) < 2*len(names) {
		return edgeLabels{}
	}
	for i, action := range w.actions {
		w.actions[i] = english.Shorten(english.OneLine(action))
	}
	return w
}

// mayColourEdges reports whether the edges' colour is free to tell their actions, and could be understood.
// A puzzle's name for an undirected move fits only one way along it.
func (j *job) mayColourEdges() bool {
	isTaken := slices.ContainsFunc(j.d.Edges, func(e diagram.Edge) bool { return e.Role.Is(diagram.Best | diagram.Cut) })
	if c := j.d.Colouring; c != nil && slices.Contains(c.Categories, diagram.Hue(0)) { // one hue would mean two things
		return false
	}
	return !isTaken && (j.d.Directed || j.d.EdgeWordsMatter) && !j.options.Monochrome && !j.options.Bare
}
