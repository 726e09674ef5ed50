package arrange

import (
	"context"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A strip sets the nodes in lines like the panels of a comic, each with the caption of the frame that leads to it.
type strip struct {
	flow     picture.Flow
	captions map[int]Text // placed from their nodes
	// pitch is the distance from a panel to the next, each way, and length the number in a line.
	pitch  r2.Vec
	length int
	// gutter is how far before a panel the arrow from the last line runs.
	gutter float64
}

// newStrip measures the panels, and makes the lines as long as suits a room.
func (j *job) newStrip(c nodeStyle, flow picture.Flow, room r2.Vec) strip {
	const arrowRoom, lineGap = 30, 26
	card, font := c.LargestCard(), canvas.Font{Size: LeastType, Align: canvas.Centre}
	st, widest := strip{flow: flow, captions: map[int]Text{}}, max(card.X+arrowRoom/2, 150)
	if flow == picture.Downwards {
		font.Align = canvas.Left
	}
	var ruler canvas.Ruler
	var caption r2.Vec
	for frame := range j.d.Frames {
		lines, _ := textColumn{width: widest}.set(&ruler, frame.Caption, font)
		n := Text{Text: strings.Join(lines, "\n"), Font: font, Color: picture.Muted}
		size := n.Box(&ruler).Size()
		if n.At = (r2.Vec{Y: (c.Cards[frame.Node].Size.Y+size.Y)/2 + 4}); flow == picture.Downwards {
			n.At = r2.Vec{X: card.X/2 + 10}
		}
		st.captions[frame.Node], caption = n, r2.Vec{X: max(caption.X, size.X), Y: max(caption.Y, size.Y)}
	}
	st.pitch = r2.Vec{X: max(card.X+arrowRoom, caption.X+8), Y: card.Y + caption.Y + lineGap}
	if flow == picture.Downwards {
		st.pitch = r2.Vec{X: card.X + caption.X + 1.5*lineGap, Y: max(card.Y+arrowRoom-6, caption.Y)}
	}
	st.gutter = turned(flow, card).X/2 + lineGap*0.6
	// One line reads best, and above all one column that was asked for, as a ladder has in print.
	n, largest, enough := len(j.d.Nodes), 0.0, 1.4*j.frameScale()
	if j.options.Direction == Down {
		enough = leastScale
	}
	for lines := 1; lines <= n && (lines != 2 || largest < enough); lines++ {
		length := (n + lines - 1) / lines
		panels := turned(flow, r2.Vec{X: float64(lines), Y: float64(length)})
		if scale := min(Fitting(r2.Vec{X: panels.X * st.pitch.X, Y: panels.Y*st.pitch.Y + tagRoom}, room), j.largestScale()); scale > largest {
			st.length, largest = length, scale
		}
	}
	return st
}

func (j *job) stripPlacer(flow picture.Flow) placer {
	return func(ctx context.Context, a *Drawing, room r2.Vec) error {
		j.setStrip(a, j.newStrip(a.nodeStyle, flow, room))
		if !j.isChain() || len(a.texts) > 0 {
			j.routeEdges(ctx, a, r2.Vec{})
		}
		return nil
	}
}

// placeInStrip is for more nodes than are composed.
func (j *job) placeInStrip(a *Drawing) {
	flow := picture.Rightwards
	if j.options.Direction == Down {
		flow = picture.Downwards
	}
	room, _ := j.room(nil)
	if a.Cards != nil {
		j.setStrip(a, j.newStrip(a.nodeStyle, flow, room))
		return
	}
	frame := j.dotsFrame()
	side := min(30, math.Sqrt(frame.X*frame.Y/float64(len(j.d.Nodes))))
	a.Radius = side / 4
	j.setStrip(a, strip{flow: flow, pitch: r2.Vec{X: side, Y: side}, length: int(math.Ceil(turned(flow, frame).Y / side))})
}

func (j *job) setStrip(a *Drawing, st strip) {
	a.Layout, a.Flow, a.At = StripLayout, st.flow, make([]r2.Vec, len(j.d.Nodes))
	for node := range a.At {
		panel := turned(st.flow, r2.Vec{X: float64(node / st.length), Y: float64(node % st.length)})
		a.At[node] = r2.Vec{X: panel.X * st.pitch.X, Y: panel.Y * st.pitch.Y}
		if n := st.captions[node]; n.Text != "" {
			n.At = r2.Add(n.At, a.At[node])
			a.Captions = append(a.Captions, n)
		}
	}
	for i, e := range j.d.Edges {
		if e.To == e.From+1 && e.To%st.length == 0 {
			a.Routes[i] = a.carriageReturn(e, st)
		}
	}
	if last := len(a.Cards) - 1; last > 0 && st.flow == picture.Downwards {
		a.Cards = slices.Clone(a.Cards)
		if tags := Tags(j.d, j.options, last); len(tags) == 1 {
			a.Cards[last].Tags[tags[0]] = r2.Vec{Y: a.Cards[last].Size.Y/2 + tagOffset}
		}
	}
}

// carriageReturn returns the way from the end of a line to the beginning of the next, along the gutter between them.
func (a *Drawing) carriageReturn(e diagram.Edge, st strip) []r2.Vec {
	const reach, radius = 12, 7
	if a.Cards == nil {
		return nil
	}
	// In these terms a line runs along Y.
	at := func(node int, ahead float64) r2.Vec {
		return r2.Add(turned(st.flow, a.At[node]), r2.Vec{Y: ahead * turned(st.flow, a.Size(node)).Y / 2})
	}
	from, to, half := at(e.From, 1), at(e.To, -1), turned(st.flow, st.pitch).Y/2
	end, beginning, gutter := max(at(e.From, 0).Y+half, from.Y+reach), min(at(e.To, 0).Y-half, to.Y-1.5*reach), to.X-st.gutter
	if st.flow == picture.Downwards { // whose captions are beside the cards, and not beneath
		end, beginning = from.Y+reach, to.Y-1.5*reach
	}
	corners := []r2.Vec{from, {X: from.X, Y: end}, {X: gutter, Y: end}, {X: gutter, Y: beginning}, {X: to.X, Y: beginning}, to}
	return rounded(each.Of(corners, func(p r2.Vec) r2.Vec { return turned(st.flow, p) }), radius)
}

// rounded returns the chain of curves that runs straight between some points, and rounds off the corners.
func rounded(corners []r2.Vec, radius float64) []r2.Vec {
	path := []r2.Vec{corners[0]}
	straightTo := func(to r2.Vec) { path = append(path, straight(path[len(path)-1], to)[1:]...) }
	for i, corner := range corners[1 : len(corners)-1] {
		towards := func(p r2.Vec) r2.Vec { return r2.Add(corner, r2.Scale(radius, r2.Unit(r2.Sub(p, corner)))) }
		straightTo(towards(corners[i]))
		path = append(path, canvas.Bend(path[len(path)-1], corner, towards(corners[i+2]))[1:]...)
	}
	straightTo(corners[len(corners)-1])
	return path
}
