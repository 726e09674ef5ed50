package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

// A Sheet is puzzles laid out on pages, to hand out.
type Sheet struct {
	// Puzzles are numbered in order. The first one's Title heads each page, above the longest Task.
	Puzzles []picture.Handout
	// Key prints their answers in place of the questions.
	Key bool
	// Paper defaults to A4, and Theme to Light.
	Paper Paper
	Theme Theme
}

// A Paper is a size of page.
type Paper string

// The sizes of page.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

var paperPoints = map[Paper]r2.Vec{A4: {X: 595.28, Y: 841.89}, Letter: {X: 612, Y: 792}}

// Check reports why the sheet could not be saved at a path, whatever its puzzles.
func (s Sheet) Check(path string) error {
	if format, _ := FormatOf(path); format != PDF && format != SVG {
		return fmt.Errorf("cannot print a sheet as %s: its extension must be pdf or svg", path)
	}
	return cmp.Or(suggest.Check("paper", cmp.Or(s.Paper, A4), []Paper{A4, Letter}), Options{Theme: s.Theme}.Check(), atomicfile.Check(path))
}

// Save writes the sheet as PDF or SVG, by the path's extension. An SVG file holds one page,
// so the second of week.svg is week-2.svg. The warnings say so, and list what is printed less well than it should be.
func (s Sheet) Save(ctx context.Context, path string) (warnings []string, err error) {
	if err := s.Check(path); err != nil {
		return nil, err
	}
	if len(s.Puzzles) == 0 {
		return nil, errors.New("the sheet has no puzzles")
	}
	p := newPress(s)
	pages, err := p.paginate()
	if err != nil {
		return nil, err
	}
	if format, _ := FormatOf(path); format == SVG {
		err = p.saveSVG(ctx, path, pages)
	} else {
		err = p.savePDF(ctx, path, pages)
	}
	return p.warnings, err
}

func (p *press) savePDF(ctx context.Context, path string, pages []func(canvas.Canvas)) error {
	pdf := canvas.NewPDF(p.title, p.task)
	for _, paint := range pages {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		paint(pdf.Page(p.size, p.size, p.palette.paper))
	}
	if letters := pdf.Missing(); letters != "" {
		p.warnings = append(p.warnings, missingWarning("PDF", letters))
	}
	return atomicfile.Write(path, pdf.Write)
}

func (p *press) saveSVG(ctx context.Context, path string, pages []func(canvas.Canvas)) error {
	name := path
	for i, paint := range pages {
		extension := filepath.Ext(path)
		if i > 0 {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), i+1, extension)
		}
		err := atomicfile.Write(name, func(w io.Writer) error {
			svg := canvas.NewSVG(untilDone(ctx, w), p.size, r2.Scale(1/canvas.PointsPerPixel, p.size), p.title, p.task)
			svg.Box(r2.Box{Max: p.size}, 0, canvas.Style{Fill: p.palette.paper})
			paint(svg)
			return svg.Close()
		})
		if err != nil {
			return err
		}
	}
	if len(pages) > 1 {
		p.warnings = append(p.warnings, fmt.Sprintf("an SVG file holds one page, so the %d pages are %s to %s", len(pages), path, name))
	}
	return nil
}
