package arrange

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
	"example.com/wend/render/internal/wiring"
)

// routeEdges routes the edges round cards that have their places, and finds spots for names and tags, in a room of some size.
func (j *job) routeEdges(ctx context.Context, a *Drawing, room r2.Vec) {
	job := wiring.Job{Beside: j.options.Transparent}
	var corners []r2.Vec
	var edges []int
	for node := range a.At {
		box := a.Box(node)
		job.Cards, corners = append(job.Cards, box), append(corners, box.Min, box.Max)
		for _, t := range Tags(j.d, j.options, node) {
			job.Stickers = append(job.Stickers, TagSpots(j.d, node, t, box))
		}
	}
	var ruler canvas.Ruler
	for node, box := range job.Cards {
		if j.d.Badge != nil && j.d.Badge(node) != "" {
			job.Stickers = append(job.Stickers, []r2.Box{BadgeBox(&ruler, j.d.Badge(node), r2.Sub(box.Min, BadgeOffset))})
		}
	}
	for i, e := range j.d.Edges {
		if a.Merged[i] {
			continue
		}
		link := wiring.Link{From: e.From, To: e.To, Label: a.sizes[i], Leads: e.Role.Is(diagram.Route)}
		edges, job.Links = append(edges, i), append(job.Links, link)
	}
	drawn := layout.Bounds(corners...)
	job.Room = canvas.Around(drawn.Center(), layout.Bounds(room, drawn.Size()).Max)
	wires, stuck := wiring.Draw(ctx, job)
	for k, w := range wires {
		if a.Routes[edges[k]] = w.Path; !w.Label.Empty() {
			a.Spots[edges[k]] = w.Label.Center()
		}
	}
	a.Cards = slices.Clone(a.Cards)
	for node := range a.At {
		for _, t := range Tags(j.d, j.options, node) {
			a.Cards[node].Tags[t], stuck = r2.Sub(stuck[0].Center(), a.At[node]), stuck[1:]
		}
	}
}
