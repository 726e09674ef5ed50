package arrange

import (
	"context"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

// A strip sets the nodes in lines like the panels of a comic, each with the caption of the frame that leads to it.
type strip struct {
	flow     picture.Flow
	captions map[int]Text // placed from their nodes
	// pitch is the distance from a panel to the next, each way, and length the number in a line.
	pitch  r2.Vec
	length int
	// scale is what it would be shown at.
	scale float64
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
	n, least := len(j.d.Nodes), math.Inf(1)
	for lines := 1; lines <= n; lines++ {
		length := (n + lines - 1) / lines
		panels := turned(flow, r2.Vec{X: float64(lines), Y: float64(length)})
		scale := Fitting(r2.Vec{X: panels.X * st.pitch.X, Y: panels.Y*st.pitch.Y + tagRoom}, room)
		cost := j.sizeCost(scale, c) + 2.5*min(float64(lines-1), 1)
		if j.options.Direction == Down { // one column, as a ladder has in print, for as long as that can be read
			cost += 8 * min(float64(lines-1), 1)
		}
		if cost < least {
			st.length, st.scale, least = length, scale, cost
		}
	}
	return st
}

func (j *job) stripStrategy(flow picture.Flow) strategy {
	return func(l variant) []candidate {
		st := j.newStrip(l.nodeStyle, flow, l.room)
		return []candidate{{family: "strip", scale: st.scale, make: func(ctx context.Context, a *Drawing) error {
			j.setStrip(a, st)
			if !j.isChain() {
				j.routeEdges(ctx, a, r2.Vec{}, nil)
			}
			return nil
		}}}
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
			a.Routes[i] = nil // the eye finds the next line by itself
		}
	}
	if last := len(a.Cards) - 1; last > 0 && st.flow == picture.Downwards {
		a.Cards = slices.Clone(a.Cards)
		if tags := Tags(j.d, j.options, last); len(tags) == 1 {
			a.Cards[last].Tags[tags[0]] = r2.Vec{Y: a.Cards[last].Size.Y/2 + tagOffset}
		}
	}
}
