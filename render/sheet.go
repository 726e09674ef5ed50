package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/handout"
	"example.com/wend/render/internal/series"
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
	return cmp.Or(suggest.Check("paper", cmp.Or(s.Paper, A4), []Paper{A4, Letter}), s.Theme.Check())
}

// Save writes the sheet as PDF or SVG, by the path's extension, as [SaveAll] does.
// An SVG file holds one page, so the second of week.svg is week-2.svg.
func (s Sheet) Save(ctx context.Context, path string) error {
	_, err := SaveAll(ctx, []Output{s.At(path)})
	return err
}

// At returns what [Sheet.Save] would write, for saving together with others, such as its key.
func (s Sheet) At(path string) Output {
	return Output{func(ctx context.Context, to *series.Batch) ([]string, error) {
		if err := s.checkChoices(path); err != nil {
			return nil, err
		}
		if len(s.Puzzles) == 0 {
			return nil, errors.New("the sheet has no puzzles")
		}
		doc, err := handout.Set(ctx, s.Puzzles, s.Key, paperPoints[cmp.Or(s.Paper, A4)], s.Theme.Palette())
		if err != nil {
			return nil, err
		}
		if format, _ := FormatOf(path); format == SVG {
			return draftPages(ctx, to, path, doc)
		}
		return []string{path}, to.Write(path, func(w io.Writer) error { return doc.WritePDF(ctx, w) })
	}}
}

// draftPages drafts an SVG file for each page.
func draftPages(ctx context.Context, to *series.Batch, path string, doc handout.Document) ([]string, error) {
	page := func(number int) func(io.Writer) error {
		return func(w io.Writer) error { return doc.WriteSVG(interruptible{ctx, w}, number-1) }
	}
	if err := to.Write(path, page(1)); err != nil {
		return nil, err
	}
	files, further := []string{path}, series.Pages(path)
	for number := 2; number <= len(doc.Pages); number++ {
		file, err := further.Write(to, number, page(number))
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	further.End(to, len(files)+1)
	if len(files) > 1 {
		note.Tellf(ctx, "an SVG file holds one page, so the %d pages are %s to %s", len(files), path, files[len(files)-1])
	}
	return files, nil
}
