package render

import (
	"context"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// A strip sets the nodes in lines like the panels of a comic, each with the caption of the frame that leads to it.
type strip struct {
	flow     diagram.Flow
	captions map[int]note // placed from their nodes
	// pitch is the distance from a panel to the next, each way, and length the number in a line.
	pitch  r2.Vec
	length int
	// scale is what it would be shown at.
	scale float64
}

// newStrip measures the panels, and makes the lines as long as suits a room.
func (s *Scene) newStrip(c cast, flow diagram.Flow, room r2.Vec) strip {
	const arrowRoom, lineGap = 30, 26
	card, font := c.largestCard(), canvas.Font{Size: leastType, Color: s.palette.muted, Align: canvas.Centre}
	st, widest := strip{flow: flow, captions: map[int]note{}}, max(card.X+arrowRoom/2, 150)
	if flow == diagram.Downwards {
		font.Align = canvas.Left
	}
	var ruler canvas.Ruler
	var caption r2.Vec
	for frame := range s.d.Frames {
		lines, _ := textColumn{width: widest}.set(&ruler, frame.Caption, font)
		n := note{text: strings.Join(lines, "\n"), font: font}
		size := n.box(&ruler).Size()
		if n.at = (r2.Vec{Y: (c.faces[frame.Node].size.Y+size.Y)/2 + 4}); flow == diagram.Downwards {
			n.at = r2.Vec{X: card.X/2 + 10}
		}
		st.captions[frame.Node], caption = n, r2.Vec{X: max(caption.X, size.X), Y: max(caption.Y, size.Y)}
	}
	st.pitch = r2.Vec{X: max(card.X+arrowRoom, caption.X+8), Y: card.Y + caption.Y + lineGap}
	if flow == diagram.Downwards {
		st.pitch = r2.Vec{X: card.X + caption.X + 1.5*lineGap, Y: max(card.Y+arrowRoom-6, caption.Y)}
	}
	n, least := len(s.d.Nodes), math.Inf(1)
	for lines := 1; lines <= n; lines++ {
		length := (n + lines - 1) / lines
		panels := turned(flow, r2.Vec{X: float64(lines), Y: float64(length)})
		scale := fitting(r2.Vec{X: panels.X * st.pitch.X, Y: panels.Y*st.pitch.Y + tagRoom}, room)
		cost := s.smallness(scale, c) + 2.5*min(float64(lines-1), 1)
		if s.options.Direction == Down { // one column, as a ladder has in print, for as long as that can be read
			cost += 8 * min(float64(lines-1), 1)
		}
		if cost < least {
			st.length, st.scale, least = length, scale, cost
		}
	}
	return st
}

func (s *Scene) stripPlan(flow diagram.Flow) plan {
	return func(l look) []draft {
		st := s.newStrip(l.cast, flow, l.room)
		return []draft{{family: "strip", scale: st.scale, make: func(ctx context.Context, a *arrangement) error {
			s.setStrip(a, st)
			if !s.isChain() {
				s.wire(ctx, a, r2.Vec{}, nil)
			}
			return nil
		}}}
	}
}

// placeInStrip is for more nodes than are composed.
func (s *Scene) placeInStrip(a *arrangement) {
	flow := diagram.Rightwards
	if s.options.Direction == Down {
		flow = diagram.Downwards
	}
	room, _ := s.room(nil)
	if a.faces != nil {
		s.setStrip(a, s.newStrip(a.cast, flow, room))
		return
	}
	frame := s.dotsFrame()
	side := min(30, math.Sqrt(frame.X*frame.Y/float64(len(s.d.Nodes))))
	a.radius = side / 4
	s.setStrip(a, strip{flow: flow, pitch: r2.Vec{X: side, Y: side}, length: int(math.Ceil(turned(flow, frame).Y / side))})
}

func (s *Scene) setStrip(a *arrangement, st strip) {
	a.layout, a.flow, a.at = StripLayout, st.flow, make([]r2.Vec, len(s.d.Nodes))
	for node := range a.at {
		panel := turned(st.flow, r2.Vec{X: float64(node / st.length), Y: float64(node % st.length)})
		a.at[node] = r2.Vec{X: panel.X * st.pitch.X, Y: panel.Y * st.pitch.Y}
		if n := st.captions[node]; n.text != "" {
			n.at = r2.Add(n.at, a.at[node])
			a.notes = append(a.notes, n)
		}
	}
	for i, e := range s.d.Edges {
		if e.To == e.From+1 && e.To%st.length == 0 {
			a.routes[i] = nil // the eye finds the next line by itself
		}
	}
	if last := len(a.faces) - 1; last > 0 && st.flow == diagram.Downwards {
		a.faces = slices.Clone(a.faces)
		if tags := s.tags(last); len(tags) == 1 {
			a.faces[last].tags[tags[0]] = r2.Vec{Y: a.faces[last].size.Y/2 + tagOffset}
		}
	}
}
