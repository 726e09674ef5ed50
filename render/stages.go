package render

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/wend/puzzles/note"
	"example.com/wend/render/internal/animate"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/explorer"
	"example.com/wend/render/internal/export"
	"example.com/wend/render/internal/paint"
)

// write takes the diagram through the stages that a format needs.
func (s *Scene) write(ctx context.Context, w *bufio.Writer, format Format) error {
	switch {
	case format == HTML:
		page, err := s.explorerPage(ctx)
		if err != nil {
			return err
		}
		return page.Write(w)
	case !format.IsPicture(), format == SVG && s.options.Plain:
		return s.writeExport(ctx, w, format)
	case format == GIF && s.options.Transparent:
		note.Tellf(ctx, "the GIF keeps its background, since it cannot blend with another; SVG can")
	}
	if s.options.Animate || format == GIF {
		err := s.writeAnimation(ctx, w, format)
		if s.options.Animate || !errors.Is(err, animate.ErrStill) { // a GIF makes do with the still picture
			return err
		}
	}
	figure, err := s.figure(ctx)
	if err != nil {
		return err
	}
	return s.writePlate(ctx, w, format, s.painter().Plate(ctx, arrange.NewPage(s.diagram, s.layout, figure)))
}

// drawing lays the diagram out, once for each limit on detail.
func (s *Scene) drawing(ctx context.Context, richest Detail) (*arrange.Drawing, error) {
	if s.drawings[richest] == nil {
		drawing, err := arrange.Graph(ctx, s.diagram, s.layout, richest)
		if err != nil {
			return nil, err
		}
		s.drawings[richest] = drawing
	}
	return s.drawings[richest], nil
}

// figure returns the body of a still picture.
func (s *Scene) figure(ctx context.Context) (arrange.Figure, error) {
	switch d := s.diagram; {
	case d.Chart != nil:
		return arrange.ChartFigure(d), nil
	case d.Poster != nil:
		return arrange.PosterFigure(d), nil
	case d.Form == diagram.Sankey && s.options.Layout == "":
		return arrange.SankeyFigure(ctx, d, s.layout)
	}
	return s.graphFigure(ctx)
}

func (s *Scene) graphFigure(ctx context.Context) (arrange.Figure, error) {
	drawing, err := s.drawing(ctx, Pictures)
	if err != nil {
		return arrange.Figure{}, err
	}
	return arrange.GraphFigure(ctx, drawing), nil
}

func (s *Scene) painter() *paint.Painter { return paint.New(s.diagram, s.layout, s.options.Theme) }

func (s *Scene) writePlate(ctx context.Context, w *bufio.Writer, format Format, plate paint.Plate) error {
	switch painter := s.painter(); format {
	case PNG:
		return painter.WritePNG(ctx, w, plate)
	case PDF:
		return painter.WritePDF(ctx, w, slices.Values([]paint.Plate{plate}))
	case TikZ:
		return painter.WriteTikZ(ctx, w, plate)
	case GIF:
		return animate.WriteStillGIF(ctx, w, painter, plate)
	default:
		return painter.WriteSVG(ctx, w, plate)
	}
}

func (s *Scene) animation(ctx context.Context, sliding bool) (*animate.Animation, error) {
	timeline, err := animate.NewTimeline(ctx, s.diagram)
	var figure arrange.Figure
	if err == nil && timeline.ShowsGraph() {
		figure, err = s.graphFigure(ctx)
	}
	if err != nil {
		return nil, err
	}
	return animate.New(timeline, figure, s.layout, s.options.Theme, sliding), cmp.Or(context.Cause(ctx), s.diagram.Err())
}

func (s *Scene) writeAnimation(ctx context.Context, w *bufio.Writer, format Format) error {
	switch animation, err := s.animation(ctx, format != PDF); {
	case err != nil:
		return err
	case format == PDF:
		return s.painter().WritePDF(ctx, w, animation.Plates(ctx))
	case format == GIF:
		return animation.WriteGIF(ctx, w)
	default:
		return animation.WriteSVG(ctx, w)
	}
}

var exporters = map[Format]func(*export.Graph, context.Context, *bufio.Writer) error{
	DOT: (*export.Graph).WriteDOT, SVG: (*export.Graph).WritePlainSVG, JSON: (*export.Graph).WriteJSON,
	GraphML: (*export.Graph).WriteGraphML, CSV: (*export.Graph).WriteCSV, Mermaid: (*export.Graph).WriteMermaid,
}

// writeExport adds positions if a layout was asked for. DOT also has the diagram's own, which no engine would find.
func (s *Scene) writeExport(ctx context.Context, w *bufio.Writer, format Format) (err error) {
	var drawing *arrange.Drawing
	switch isAsked := s.options.Layout != ""; {
	case format == DOT || format == SVG:
		if isAsked || s.diagram.Original == nil && arrange.HasOwnPlaces(s.diagram, s.layout) {
			drawing, err = s.drawing(ctx, Labels)
		}
	case isAsked && format != Mermaid:
		drawing, err = s.drawing(ctx, Pictures)
	}
	if err != nil {
		return err
	}
	return exporters[format](export.New(s.diagram, drawing, s.layout, s.options.Theme), ctx, w)
}

func (s *Scene) explorerPage(ctx context.Context) (*explorer.Data, error) {
	if s.graph.Len() > MostExplored {
		return nil, ErrTooLargeToExplore
	}
	drawing, err := s.drawing(ctx, Pictures)
	if err != nil {
		return nil, err
	}
	return explorer.Pack(ctx, s.graph, drawing, s.options.Theme)
}
