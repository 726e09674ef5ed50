package arrange

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A Cluster is a box as it is drawn round its nodes.
type Cluster struct {
	*picture.Box
	Bounds r2.Box
	// Title is empty if it has no name.
	Title Text
	// Entries holds the arrow from each dot that shows where it is entered.
	Entries [][]r2.Vec
}

// EntryRadius is that of the dot at which a box is entered.
const EntryRadius = 4

// hasBoxes reports whether the boxes round the nodes are drawn, which only dot can do.
func (j *job) hasBoxes() bool {
	if j.d.Nesting == nil || j.options.Detail == Dots {
		return false
	}
	return j.options.Layout == DotLayout || j.isAutomatic() && j.d.Place == nil && (j.d.Nesting.IsStatechart() || j.suitsGraphviz())
}

// border returns the boxes that an edge is drawn from and to.
func (j *job) border(edge int) diagram.Border {
	if !j.hasBoxes() {
		return diagram.Border{}
	}
	return j.d.Nesting.Borders[edge]
}

func (j *job) nameOf(box *picture.Box) string {
	return fmt.Sprint("cluster", slices.Index(j.d.Nesting.Boxes, box))
}

// title returns a box's name, wrapped as the cards' labels are, and the room that it takes.
func (a *Drawing) title(box *picture.Box) (title Text, size r2.Vec) {
	if box.Name == "" {
		return title, size
	}
	var ruler canvas.Ruler
	title.Font = canvas.Font{Size: LabelSize, Bold: !box.IsRegion}
	lines, _ := textColumn{width: max(a.nodeStyle.column.width, 150)}.set(&ruler, box.Name, title.Font)
	title.Text = strings.Join(lines, "\n")
	return title, title.Box(&ruler).Size()
}

// titleInset is how far a box's name lies from its corner.
var titleInset = r2.Vec{X: 9, Y: 4}

func (a *Drawing) newCluster(box *picture.Box, bounds r2.Box) Cluster {
	title, size := a.title(box)
	title.At = r2.Add(r2.Add(bounds.Min, titleInset), r2.Vec{Y: size.Y / 2})
	return Cluster{Box: box, Bounds: bounds, Title: title}
}

// addClusters writes the boxes in a box as Graphviz's clusters, whose nodes it ranks together with all the rest.
func (j *job) addClusters(s *skeleton, box *picture.Box) {
	boxes, nodes := j.d.Nesting.Inside(box)
	for _, node := range nodes {
		fmt.Fprintln(s, node)
	}
	for _, inner := range boxes {
		label := `""`
		if _, size := s.a.title(inner); inner.Name != "" {
			label = blank(size)
		}
		fmt.Fprintf(s, "subgraph %s { margin=11; label=%s\n", j.nameOf(inner), label)
		j.addClusters(s, inner)
		s.WriteString("}\n")
	}
}
