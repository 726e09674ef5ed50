package arrange

import (
	"cmp"
	"context"
	"slices"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// layouts lists the layouts to try for a small graph, in order: those in layers, and then the free ones. Each has a placer for each of its settings.
func (j *job) layouts(ctx context.Context) (layered, free [][]placer, err error) {
	chosen := j.chooseLayout()
	switch {
	case chosen == StripLayout && (j.d.Form == diagram.Chain || !j.isAutomatic()):
		return [][]placer{j.eachFlow(picture.Rightwards, j.stripPlacer)}, nil, nil
	case chosen == PuzzleLayout:
		return nil, j.freeLayouts(PuzzleLayout, j.places()), nil
	case j.hasBoxes(), chosen == DotLayout:
		return [][]placer{j.eachFlow(j.d.Flow, j.dotPlacer)}, nil, nil
	case chosen != LayersLayout && !j.isAutomatic():
		points, err := j.sketch(ctx, chosen)
		return nil, j.freeLayouts(chosen, points), err
	case !j.isAutomatic() || j.options.Direction != "":
		return j.layeredLayouts(true), nil, nil
	case j.d.Form == diagram.Tree && j.hasCuts():
		return j.layeredLayouts(false), nil, nil
	}
	hasDirection := j.d.Directed || j.d.Flow != picture.Free || j.d.Form != diagram.General || j.d.Group != nil
	layered = j.layeredLayouts(hasDirection && !j.isTangled() && j.suitsGraphviz())
	if fold := j.foldingPlacer(); fold != nil && j.d.Group == nil && (hasDirection || j.isChain()) {
		layered = append(layered, []placer{fold})
	}
	const mostInRing = 24
	engine := StressLayout
	if j.suitsGraphviz() {
		engine = NeatoLayout
	}
	points, err := j.sketch(ctx, engine)
	if err == nil && len(points) <= mostInRing && j.isRegular() && !j.reflect(points) {
		engine = "circo"
		points, err = j.sketch(ctx, engine)
	}
	if err != nil {
		return nil, nil, err
	}
	return layered, j.freeLayouts(engine, points), nil
}

// layeredLayouts lists a tidy tree, if the graph is one, and then dot. A tree's levels are what a reader comes for, so it is turned only if it must be.
func (j *job) layeredLayouts(withDot bool) (layouts [][]placer) {
	if t := j.asTree(); t != nil {
		tidy := j.eachFlow(cmp.Or(j.d.Flow, picture.Downwards), func(flow picture.Flow) placer { return j.treePlacer(t, flow) })
		if layouts = slices.Collect(slices.Chunk(tidy, 1)); j.d.Form == diagram.Tree { // a search's moves must stay in order
			return layouts
		}
	}
	if withDot {
		layouts = append(layouts, j.eachFlow(j.d.Flow, j.dotPlacer))
	}
	return layouts
}

// isTangled reports whether a puzzle has so many moves that layers would only make them long, and their names would hide them.
func (j *job) isTangled() bool {
	return !j.d.EdgeWordsMatter && j.d.Flow == picture.Free && j.d.Form == diagram.General && 2*len(j.d.Edges) > 5*len(j.d.Nodes)
}

// eachFlow returns a placer for the direction that was asked for, or else for each, the preferred one first.
func (j *job) eachFlow(preferred picture.Flow, newPlacer func(picture.Flow) placer) []placer {
	frame := j.options.Frame()
	switch {
	case j.options.Direction != "":
		return []placer{newPlacer(j.d.Flow)}
	case preferred == picture.Downwards, preferred == picture.Free && frame.Y > frame.X:
		return []placer{newPlacer(picture.Downwards), newPlacer(picture.Rightwards)}
	}
	return []placer{newPlacer(picture.Rightwards), newPlacer(picture.Downwards)}
}
