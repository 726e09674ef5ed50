package arrange

import (
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// An edgeLabels is one way of telling the edges apart.
type edgeLabels struct {
	mode   labelMode
	column textColumn
	// brief says that only the first part of some names is told.
	brief bool
	// texts holds what is written on each edge, with the size that it takes.
	texts map[int]string
	sizes map[int]r2.Vec
	// Merged holds the edges that a parallel one stands for, and twoWay those that stand for their opposites too.
	Merged, TwoWay map[int]bool
	// actions lists the names that colours stand for, and hues gives an edge's place there.
	actions []string
	Hues    map[int]int
	// unnamed counts the edges with words that are neither written nor coloured, and cut the texts that are cut short.
	unnamed, cut int
}

// A labelMode is how much the labels of edges tell.
type labelMode int

const (
	allNamed labelMode = iota
	coloured           // by action, with the route named
	routeNamed
	noneNamed
)

// edgeWords returns, by edge, the words that would be worth writing if there were room.
func (j *job) edgeWords(detail Detail) map[int]string {
	d, words := j.d, map[int]string{}
	if d.Form == diagram.Chain && j.chooseLayout() == StripLayout { // whose captions name the moves
		return words
	}
	// A picture that marks its move, or has a place that tells it, needs no name for it.
	evident := detail == Pictures && (d.PicturesShowEdges || j.chooseLayout() == PuzzleLayout && !d.EdgeWordsMatter)
	for i, e := range d.Edges {
		text := d.EdgeGist(e)
		if !evident {
			text = d.EdgeText(e)
		}
		if text = strings.TrimSpace(text); text != "" {
			words[i] = text
		}
	}
	return words
}

// gists returns, by edge, the words that matter more than its name.
func (j *job) gists() map[int]string {
	gists := map[int]string{}
	for i, e := range j.d.Edges {
		if gist := j.d.EdgeGist(e); gist != "" {
			gists[i] = gist
		}
	}
	return gists
}

// edgeLabelings lists the ways of telling the edges apart, from the fullest. Those in one list wrap the same words ever more tightly.
func (j *job) edgeLabelings(detail Detail) (lists [][]edgeLabels) {
	words := j.edgeWords(detail)
	isSame := func(v, w edgeLabels) bool { return maps.Equal(v.texts, w.texts) && len(v.Hues) == len(w.Hues) }
	add := func(words map[int]string, w edgeLabels, columns ...textColumn) {
		list := slices.CompactFunc(each.Of(columns, func(c textColumn) edgeLabels {
			w.column = c
			return j.newEdgeLabels(w, words)
		}), isSame)
		if !slices.ContainsFunc(lists, func(other []edgeLabels) bool { return isSame(other[0], list[0]) }) {
			lists = append(lists, list)
		}
	}
	wrappings, aside := []textColumn{{width: 220}, {width: 130}, {width: 70}}, textColumn{130, 3}
	add(words, edgeLabels{mode: allNamed}, wrappings...)
	if gists := j.gists(); len(gists) > 0 {
		both := maps.Clone(words)
		maps.Copy(both, gists)
		add(both, edgeLabels{mode: allNamed}, wrappings...)
		add(gists, edgeLabels{mode: allNamed}, wrappings...)
	} else {
		add(stems(words, afterEvent), edgeLabels{mode: allNamed, brief: true}, wrappings...)
	}
	if j.mayColourEdges() {
		if w := byAction(words); len(w.actions) > 1 {
			w.mode = coloured
			add(words, w, aside)
		}
	}
	add(words, edgeLabels{mode: routeNamed}, aside)
	add(words, edgeLabels{mode: noneNamed}, aside)
	return lists
}

// edgeLabelsOfMany returns the labels of edges that are too many to be named: coloured by action, if they can be.
func (j *job) edgeLabelsOfMany() edgeLabels {
	if !j.hasEdgeWords() {
		return edgeLabels{mode: noneNamed}
	}
	if len(j.d.Edges) <= MostDetailedEdges && j.mayColourEdges() {
		words := j.edgeWords(Labels)
		if w := byAction(words); len(w.actions) > 1 {
			w.mode, w.unnamed = coloured, len(words)-len(w.Hues)
			return w
		}
	}
	return edgeLabels{mode: noneNamed, unnamed: len(j.d.Edges)}
}

// newEdgeLabels fills in the texts. Parallel edges that would look the same become one, with all
// their names, and so do two opposite ones that would say the same.
func (j *job) newEdgeLabels(w edgeLabels, words map[int]string) edgeLabels {
	// An end is a node or, with a box, that box's border.
	type end struct {
		node int
		box  *picture.Box
	}
	type appearance struct {
		from, to end
		hue      int
		role     diagram.Role
		named    bool
	}
	endAt := func(node int, box *picture.Box) end {
		if box != nil {
			return end{box: box}
		}
		return end{node: node}
	}
	w.texts, w.sizes, w.Merged, w.TwoWay = map[int]string{}, map[int]r2.Vec{}, map[int]bool{}, map[int]bool{}
	first, names := map[appearance]int{}, map[int][]string{}
	between := map[[2]end]int{}
	for i, e := range j.d.Edges {
		from, to := endAt(e.From, j.border(i).From), endAt(e.To, j.border(i).To)
		between[[2]end{from, to}]++
		between[[2]end{to, from}]++
	}
	for i, e := range j.d.Edges {
		border := j.border(i)
		if border.IsImplied {
			w.Merged[i] = true
			continue
		}
		hue, hasHue := w.Hues[i]
		isNamed := words[i] != "" && (w.mode == allNamed || w.mode != noneNamed && e.Role.Is(diagram.Route|diagram.Attempt))
		l := appearance{endAt(e.From, border.From), endAt(e.To, border.To), -1, e.Role &^ diagram.Back, isNamed}
		if hasHue {
			l.hue = hue
		} else if words[i] != "" && !l.named {
			w.unnamed++
		}
		opposite := l
		opposite.from, opposite.to = l.to, l.from
		leader, isParallel := first[l]
		twin, isOpposite := first[opposite]
		switch {
		case isParallel && (words[i] != "" || len(j.d.Edges) > mostUnmerged):
			w.Merged[i] = true
		case isOpposite && l.from != l.to && (!l.named || words[twin] == words[i] && between[[2]end{l.from, l.to}] == 2) && !w.TwoWay[twin] && j.d.Directed && !e.Role.Is(diagram.Route|diagram.Attempt|diagram.TwoWay):
			w.Merged[i], w.TwoWay[twin], first[l], leader = true, true, i, twin
		default:
			leader, first[l] = i, i
		}
		if l.named && !slices.Contains(names[leader], words[i]) {
			names[leader] = append(names[leader], words[i])
		}
	}
	var ruler canvas.Ruler
	for i, list := range names {
		font := edgeFont(j.d.Edges[i])
		lines, cut := w.column.set(&ruler, listed(list), font)
		if cut {
			w.cut++
		}
		w.texts[i] = strings.Join(lines, "\n")
		w.sizes[i] = Text{Text: w.texts[i], Font: font}.Box(&ruler).Size()
	}
	return w
}

// area returns about how much paper the texts would cover, packed close.
func (w edgeLabels) area() float64 {
	const gap = 12
	area := 0 // whose sum, unlike a float's, does not depend on the map's order
	for _, size := range w.sizes {
		area += int((size.X + gap) * (size.Y + gap))
	}
	return float64(area)
}

// mostUnmerged is the most edges among which parallel ones without names are each drawn.
const mostUnmerged = 150

// listed joins the names of parallel edges: symbols with commas, and anything longer a line to each.
func listed(names []string) string {
	const longestSymbol = 6
	if slices.ContainsFunc(names, func(name string) bool { return len([]rune(name)) > longestSymbol || strings.Contains(name, ",") }) {
		return strings.Join(names, "\n")
	}
	return strings.Join(names, ", ")
}
