// Package handout sets puzzles, or their solutions, on pages.
package handout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/style"
)

// Sizes on a sheet, in points.
const (
	sheetMargin = 46
	gutter      = 24 // between puzzles, at least
)

// A typesetter sets one document.
type typesetter struct {
	puzzles     []picture.Handout
	key         bool
	title, task string
	// goal is the one that all the puzzles have, if they do.
	goal picture.Exhibit
	// lined gives pictures, as well as texts, lines to write their moves on.
	lined   bool
	size    r2.Vec
	palette *style.Palette
	ruler   canvas.Ruler
}

// Set lays puzzles out on pages of a size: their questions or, in a key, their answers.
func Set(ctx context.Context, puzzles []picture.Handout, key bool, size r2.Vec, palette *style.Palette) (Document, error) {
	first := puzzles[0]
	p := &typesetter{puzzles: puzzles, key: key, title: first.Title, goal: first.Goal, size: size, palette: palette}
	for _, h := range puzzles {
		if len(h.Task) > len(p.task) {
			p.task = h.Task
		}
		if h.Goal.Text != first.Goal.Text || !slices.Equal(h.Goal.Shapes, first.Goal.Shapes) {
			p.goal = picture.Exhibit{}
		}
	}
	pages, err := p.paginate(ctx)
	return Document{pages, p.title, p.task, size, palette.Paper}, err
}

func (p *typesetter) width() float64 { return p.size.X - 2*sheetMargin }

// paginate returns what paints each page.
func (p *typesetter) paginate(ctx context.Context) (pages []func(canvas.Canvas), err error) {
	heading := p.heading()
	room := r2.Vec{X: p.width(), Y: p.size.Y - 2*sheetMargin - heading.size.Y}
	g, err := p.bestGrid(ctx, room)
	for i, rows := range g.pages {
		page := stack(canvas.Left, 0, heading, g.set(rows, room))
		pages = append(pages, func(c canvas.Canvas) {
			page.paintAt(c, r2.Vec{X: sheetMargin, Y: sheetMargin})
			if len(g.pages) > 1 {
				folio := canvas.Font{Size: 9, Color: p.palette.Muted, Align: canvas.Centre}
				c.Text(r2.Vec{X: p.size.X / 2, Y: p.size.Y - 0.6*sheetMargin}, fmt.Sprintf("%d / %d", i+1, len(g.pages)), folio)
			}
		})
	}
	return pages, err
}

// heading returns the top of every page: the title over a rule, and then the task beside the goal.
func (p *typesetter) heading() block {
	const mostLines = 14 // of the task
	var title, about block
	if p.key {
		about = stack(canvas.Left, 0, p.paragraph("Solutions", canvas.Font{Size: 13, Bold: true, Color: p.palette.Ink}, p.width(), 1),
			p.paragraph(p.puzzles[0].Notation, canvas.Font{Size: 10, Color: p.palette.Muted}, p.width(), mostLines))
	} else {
		goal := p.goalBlock(p.goal, 2, r2.Vec{X: 150, Y: 78})
		task := p.paragraph(p.task, canvas.Font{Size: 11, Color: p.palette.Ink}, p.width()-goal.size.X-gutter, mostLines)
		about = beside(p.width()-task.size.X-goal.size.X, task, goal)
	}
	if p.title != "" {
		title = stack(canvas.Left, 3, p.paragraph(p.title, canvas.Font{Size: 24, Bold: true, Color: p.palette.Ink}, p.width(), 3), rule(p.width(), 1.5, p.palette.Ink))
	}
	heading := stack(canvas.Left, 9, title, about)
	if heading.size.Y > 0 {
		heading.size.Y += gutter - 4
	}
	return heading
}

// A grid is the puzzles in columns, at one scale.
type grid struct {
	columns int
	scale   float64
	pages   [][]row
	// depth is the height of all its rows, and blanks counts the places that they leave empty.
	depth  float64
	blanks int
}

type row struct {
	cells  []block
	height float64
}

// bestGrid takes as few pages as leave the puzzles large enough to work on, and then makes them as large as it can.
func (p *typesetter) bestGrid(ctx context.Context, room r2.Vec) (grid, error) {
	const mostColumns, step, rescue, hopeless = 6, 0.96, 0.8, 1e-3
	least, most := p.scales()
	var grids []grid
	for scale := most; len(grids) == 0 || scale >= least; scale *= step {
		if scale < hopeless*least {
			return grid{}, errors.New("a puzzle is too large for the page")
		}
		for columns := range min(mostColumns, len(p.puzzles)) {
			if g, fits := p.newGrid(columns+1, scale, room); fits {
				grids = append(grids, g)
			}
		}
	}
	best := slices.MinFunc(grids, func(a, b grid) int {
		return cmp.Or(len(a.pages)-len(b.pages), cmp.Compare(b.scale, a.scale), cmp.Compare(a.depth, b.depth), a.blanks-b.blanks)
	})
	if best.scale < rescue*least {
		note.Tellf(ctx, "the puzzles fit the page only at %.0f%% of a comfortable size", math.Ceil(100*best.scale/least))
	}
	return p.withLines(best, room), nil
}

// withLines returns a grid with lines to write each puzzle's moves on, if that takes no more pages.
func (p *typesetter) withLines(g grid, room r2.Vec) grid {
	ruling := *p
	ruling.lined = !slices.ContainsFunc(p.puzzles, func(h picture.Handout) bool { return len(h.Steps) > mostBlankLines })
	if lined, fits := ruling.newGrid(g.columns, g.scale, room); fits && len(lined.pages) == len(g.pages) {
		return lined
	}
	return g
}

func (p *typesetter) newGrid(columns int, scale float64, room r2.Vec) (g grid, fits bool) {
	space := r2.Vec{X: (room.X+gutter)/float64(columns) - gutter, Y: room.Y}
	var cells []block
	for i, h := range p.puzzles {
		parts := p.cells(i+1, h, scale, space)
		if parts == nil {
			return g, false
		}
		cells = append(cells, parts...)
	}
	g = grid{columns: columns, scale: scale, blanks: (columns - len(cells)%columns) % columns}
	left := 0.0
	for cells := range slices.Chunk(cells, columns) {
		r := row{cells: cells, height: beside(0, cells...).size.Y}
		if r.height > left {
			g.pages, left = append(g.pages, nil), room.Y
		}
		g.pages[len(g.pages)-1] = append(g.pages[len(g.pages)-1], r)
		g.depth, left = g.depth+r.height, left-r.height-gutter
	}
	return g, true
}

// set spreads a page's rows over the room, though not so far that they drift apart.
func (g grid) set(rows []row, room r2.Vec) block {
	spare := room.Y + gutter
	for _, r := range rows {
		spare -= r.height + gutter
	}
	pitch, gap := (room.X+gutter)/float64(g.columns), gutter+min(spare/float64(len(rows)), gutter)
	return block{room, func(c canvas.Canvas) {
		y := 0.0
		for _, r := range rows {
			for i, cell := range r.cells {
				cell.paintAt(c, r2.Vec{X: pitch * float64(i), Y: y})
			}
			y += r.height + gap
		}
	}}
}
