package render

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/depict"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/series"
)

// Multiples are several graphs on one sheet, at one scale and with one legend.
type Multiples struct {
	Title, Caption string
	Panels         []*Panel
	// Options must be those that the panels were made with.
	Options Options
}

// A Panel is one of them, laid out. It asks nothing more of its puzzle.
type Panel struct {
	// Title heads it.
	Title string
	panel arrange.Panel
}

// NewPanel lays out a graph of a puzzle. Without one, the panel shows only the puzzle's start.
func NewPanel(ctx context.Context, p *puzzles.Puzzle, g *puzzles.Graph, o Options) (*Panel, error) {
	panel := arrange.Panel{Caption: "not drawn"}
	if g != nil {
		const mostCrossed = 100 // beyond which crosses would only speckle so small a picture
		o.Hide.Marks = o.Hide.Marks || g.Len() > mostCrossed
		s, err := New(g, o)
		if err != nil {
			return nil, err
		} else if g.View.IsSummary() || g.Poster != nil || g.Trace != nil {
			return nil, fmt.Errorf("the %s view cannot be one of several on a sheet", g.View)
		}
		if panel, err = arrange.NewPanel(ctx, depict.Detached(s.diagram), s.layout, g.View == puzzles.StateView); err != nil {
			return nil, err
		}
		panel.Caption = depict.PanelCaption(g)
	}
	if starts := p.Starts(); len(starts) == 1 {
		panel.Board = depict.StatePicture(starts[0])
	}
	return &Panel{panel: panel}, p.Err()
}

// CheckMultiples reports why they could not be saved under a name.
func CheckMultiples(path string) error {
	format, err := FormatOf(path)
	if err == nil && !format.isStill() {
		return fmt.Errorf("several graphs make a sheet only as svg, png, pdf or tex: for a %s of each, put %%d in the name", format)
	}
	return err
}

// At returns the sheet as something to save.
func (m Multiples) At(path string) Output {
	return Output{func(ctx context.Context, to *series.Batch) ([]string, error) {
		if err := CheckMultiples(path); err != nil {
			return nil, err
		} else if len(m.Panels) == 0 {
			return nil, errors.New("the sheet has no graphs")
		}
		s := &Scene{options: m.Options, layout: m.Options.layout()}
		panels := each.Of(m.Panels, func(p *Panel) arrange.Panel {
			p.panel.Title = p.Title
			return p.panel
		})
		s.diagram = depict.Common(each.Of(panels, func(p arrange.Panel) *diagram.Diagram { return p.Diagram }))
		s.diagram.Title, s.diagram.Caption = m.Title, m.Caption
		page := arrange.NewPage(s.diagram, s.layout, arrange.MultiplesFigure(s.diagram, s.layout, panels))
		format, _ := FormatOf(path)
		return []string{path}, to.Write(path, func(w io.Writer) error {
			return stream(ctx, w, func(w *bufio.Writer) error { return s.writePlate(ctx, w, format, s.painter().Plate(ctx, page)) })
		})
	}}
}

// IsNumbered reports whether a file's name has a place for a number, as level-%02d.png has.
func IsNumbered(path string) bool { return series.IsNumbered(path) }

// Numbered returns such a name with a number in it.
func Numbered(pattern string, number int) string { return series.Frames(pattern, "").Path(number) }
