package render

import (
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// A wording is one way of telling the edges apart.
type wording struct {
	manner manner
	column textColumn
	// brief says that only the first part of some names is told.
	brief bool
	// texts holds what is written on each edge, with the size that it takes.
	texts map[int]string
	sizes map[int]r2.Vec
	// merged holds the edges that a parallel one stands for, and twoWay those that stand for their opposites too.
	merged, twoWay map[int]bool
	// actions lists the names that colours stand for, and hues gives an edge's place there.
	actions []string
	hues    map[int]int
	// unsaid counts the edges with words that are neither written nor coloured, and cut the texts that are cut short.
	unsaid, cut int
}

// A manner is how much a wording tells.
type manner int

const (
	allNamed manner = iota
	coloured        // by action, with the route named
	routeNamed
	noneNamed
)

// edgeWords returns, by edge, the words that would be worth writing if there were room.
func (s *Scene) edgeWords(detail Detail) map[int]string {
	d, words := s.d, map[int]string{}
	if d.Form == diagram.Chain && s.chooseLayout() == StripLayout { // whose captions name the moves
		return words
	}
	// A picture that marks its move, or has a place that tells it, needs no name for it.
	evident := detail == Pictures && (d.PicturesShowEdges || s.chooseLayout() == PuzzleLayout && !d.EdgeWordsMatter)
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

// wordings lists the ways of telling the edges apart, from the fullest.
func (s *Scene) wordings(detail Detail) (wordings []wording) {
	words := s.edgeWords(detail)
	add := func(words map[int]string, w wording) {
		w = s.newWording(w, words)
		if !slices.ContainsFunc(wordings, func(v wording) bool { return maps.Equal(v.texts, w.texts) && len(v.hues) == len(w.hues) }) {
			wordings = append(wordings, w)
		}
	}
	for _, c := range []textColumn{{width: 220}, {width: 130}, {width: 70}, {200, 4}, {150, 2}} {
		add(words, wording{manner: allNamed, column: c})
	}
	events := stems(words, afterEvent)
	for _, c := range []textColumn{{width: 220}, {width: 130}, {180, 3}} {
		add(events, wording{manner: allNamed, column: c, brief: true})
	}
	aside := textColumn{130, 3}
	if s.mayColourEdges() {
		if w := byAction(words); len(w.actions) > 1 {
			w.manner, w.column = coloured, aside
			add(words, w)
		}
	}
	add(words, wording{manner: routeNamed, column: aside})
	add(words, wording{manner: noneNamed})
	return wordings
}

// wordingOfMany returns the wording of edges that are too many to be named: coloured by action, if they can be.
func (s *Scene) wordingOfMany() wording {
	if !s.hasEdgeWords() {
		return wording{manner: noneNamed}
	}
	if len(s.d.Edges) <= mostDetailedLinks && s.mayColourEdges() {
		words := s.edgeWords(Labels)
		if w := byAction(words); len(w.actions) > 1 {
			w.manner, w.unsaid = coloured, len(words)-len(w.hues)
			return w
		}
	}
	return wording{manner: noneNamed, unsaid: len(s.d.Edges)}
}

// newWording fills in the texts of a wording. Parallel edges that would look the same become one, with all their names.
func (s *Scene) newWording(w wording, words map[int]string) wording {
	type look struct {
		from, to, hue int
		role          diagram.Role
		named         bool
	}
	w.texts, w.sizes, w.merged, w.twoWay = map[int]string{}, map[int]r2.Vec{}, map[int]bool{}, map[int]bool{}
	first, names := map[look]int{}, map[int][]string{}
	for i, e := range s.d.Edges {
		hue, hasHue := w.hues[i]
		l := look{e.From, e.To, -1, e.Role &^ diagram.Back, words[i] != "" && (w.manner == allNamed || w.manner != noneNamed && e.Role.Is(diagram.Route))}
		if hasHue {
			l.hue = hue
		} else if words[i] != "" && !l.named {
			w.unsaid++
		}
		opposite := l
		opposite.from, opposite.to = l.to, l.from
		leader, isParallel := first[l]
		twin, isOpposite := first[opposite]
		switch {
		case isParallel && (words[i] != "" || len(s.d.Edges) > mostUnmerged):
			w.merged[i] = true
		case isOpposite && l.from != l.to && !l.named && !w.twoWay[twin] && s.d.Directed && !e.Role.Is(diagram.Route|diagram.TwoWay):
			w.merged[i], w.twoWay[twin], first[l] = true, true, i
		default:
			leader, first[l] = i, i
		}
		if l.named && !slices.Contains(names[leader], words[i]) {
			names[leader] = append(names[leader], words[i])
		}
	}
	var ruler canvas.Ruler
	for i, list := range names {
		font := s.nameFont(s.d.Edges[i])
		lines, cut := w.column.set(&ruler, listed(list), font)
		if cut {
			w.cut++
		}
		w.texts[i] = strings.Join(lines, "\n")
		w.sizes[i] = note{text: w.texts[i], font: font}.box(&ruler).Size()
	}
	return w
}

// area returns about how much paper the texts would cover, packed close.
func (w wording) area() float64 {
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
