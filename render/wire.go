package render

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
	"example.com/wend/render/internal/wiring"
)

// wire routes the edges round cards that have their places, and finds spots for names and tags, in a room of some size.
// If via is not nil, it gives a way that has been left clear for each edge.
func (s *Scene) wire(ctx context.Context, a *arrangement, room r2.Vec, via func(edge int) []r2.Vec) {
	job := wiring.Job{Beside: s.options.Transparent}
	var corners []r2.Vec
	var edges []int
	for node := range a.at {
		box := a.box(node)
		job.Cards, corners = append(job.Cards, box), append(corners, box.Min, box.Max)
		for _, t := range s.tags(node) {
			job.Stickers = append(job.Stickers, s.tagSpots(node, t, box))
		}
	}
	var ruler canvas.Ruler
	for node, box := range job.Cards {
		if s.d.Badge != nil && s.d.Badge(node) != "" {
			job.Stickers = append(job.Stickers, []r2.Box{badgeBox(&ruler, s.d.Badge(node), r2.Sub(box.Min, badgeOffset))})
		}
	}
	for i, e := range s.d.Edges {
		if a.merged[i] {
			continue
		}
		link := wiring.Link{From: e.From, To: e.To, Label: a.sizes[i], Leads: e.Role.Is(diagram.Route)}
		if via != nil {
			link.Via = via(i)
		}
		edges, job.Links, corners = append(edges, i), append(job.Links, link), append(corners, link.Via...)
	}
	drawn := layout.Bounds(corners...)
	job.Room = canvas.Around(drawn.Center(), layout.Bounds(room, drawn.Size()).Max)
	wires, stuck := wiring.Draw(ctx, job)
	for k, w := range wires {
		if a.routes[edges[k]] = w.Path; !w.Label.Empty() {
			a.spots[edges[k]] = w.Label.Center()
		}
	}
	a.faces = slices.Clone(a.faces)
	for node := range a.at {
		for _, t := range s.tags(node) {
			a.faces[node].tags[t], stuck = r2.Sub(stuck[0].Center(), a.at[node]), stuck[1:]
		}
	}
}
