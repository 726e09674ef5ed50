package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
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
func (s Sheet) Check(path string) error { return cmp.Or(s.checkChoices(path), atomicfile.Check(path)) }

func (s Sheet) checkChoices(path string) error {
	if format, _ := FormatOf(path); format != PDF && format != SVG {
		return fmt.Errorf("cannot print a sheet as %s: its extension must be pdf or svg", path)
	}
	return cmp.Or(suggest.Check("paper", cmp.Or(s.Paper, A4), []Paper{A4, Letter}), Options{Theme: s.Theme}.Check())
}

// Save writes the sheet as PDF or SVG, by the path's extension, as [SaveAll] does. An SVG file holds one page,
// so the second of week.svg is week-2.svg. The warnings say so, and list what is printed less well than it should be.
func (s Sheet) Save(ctx context.Context, path string) (warnings []string, err error) {
	saved, err := SaveAll(ctx, []Output{s.At(path)})
	return saved.Warnings, err
}

// At returns what [Sheet.Save] would write, for saving together with others, such as its key.
func (s Sheet) At(path string) Output {
	return Output{func(ctx context.Context, to *saving) (files []string, err error) {
		if err := s.checkChoices(path); err != nil {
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
			files, err = p.draftSVG(ctx, to, path, pages)
		} else {
			files, err = []string{path}, p.draftPDF(ctx, to, path, pages)
		}
		to.warnings = append(to.warnings, p.warnings...)
		return files, err
	}}
}

func (p *press) draftPDF(ctx context.Context, to *saving, path string, pages []func(canvas.Canvas)) error {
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
	return to.Write(path, pdf.Write)
}

func (p *press) draftSVG(ctx context.Context, to *saving, path string, pages []func(canvas.Canvas)) ([]string, error) {
	page := func(number int) func(io.Writer) error {
		return func(w io.Writer) error {
			svg := canvas.NewSVG(untilDone(ctx, w), p.size, r2.Scale(1/canvas.PointsPerPixel, p.size), p.title, p.task)
			svg.Box(r2.Box{Max: p.size}, 0, canvas.Style{Fill: p.palette.paper})
			pages[number-1](svg)
			return svg.Close()
		}
	}
	if err := to.Write(path, page(1)); err != nil {
		return nil, err
	}
	files, further := []string{path}, furtherPages(path)
	for number := 2; number <= len(pages); number++ {
		file, err := further.write(to, number, page(number))
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	further.end(to, len(pages)+1)
	if len(pages) > 1 {
		p.warnings = append(p.warnings, fmt.Sprintf("an SVG file holds one page, so the %d pages are %s to %s", len(pages), path, files[len(files)-1]))
	}
	return files, nil
}

// furtherPages returns the files that follow a sheet's first page.
func furtherPages(path string) series {
	folder, title := filepath.Split(path)
	extension := filepath.Ext(title)
	prefix := strings.TrimSuffix(title, extension) + "-"
	name := func(page int) string { return prefix + strconv.Itoa(page) + extension }
	return series{folder: folder, prefix: prefix, name: name, title: title, noun: "page", format: SVG}
}
