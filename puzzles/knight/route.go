package knight

import (
	"context"
	"fmt"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// routeRules is the puzzle of getting from one square to another.
func (b board) routeRules(from, to int) puzzles.Rules[int] {
	sp := stategraph.Space[int]{
		Starts: []int{from}, Goals: []int{to}, Kind: stategraph.Reversible,
		Next: func(dst []int, square int) []int {
			for _, to := range b.leapsFrom(square) {
				dst = append(dst, to)
			}
			return dst
		},
	}
	title := fmt.Sprintf("Knight's route on %d by %d from %s", b.width, b.height, b.name(from))
	if to != from {
		title += " to " + b.name(to)
	}
	return puzzles.Rules[int]{
		Title: title,
		Space: sp,
		Label: b.name, Parse: b.parse,
		Notation: puzzles.Notation[int]{
			Noun:    "square",
			Illegal: func(at int, typed string) error { _, err := b.illegalLeap(at, typed); return err },
		},
		Appearance: puzzles.Appearance[int]{
			Place:   func(square int) (x, y float64) { return float64(square % b.width), float64(-square / b.width) },
			Handout: b.handout,
			Board:   func(square int) picture.Picture { return b.between(square, to) },
			View:    puzzles.BoardView,
			Poster: func(ctx context.Context, limits stategraph.Limits) (puzzles.Poster, error) {
				return b.routePoster(ctx, sp, limits)
			},
		},
		Shortcuts: puzzles.Shortcuts[int]{
			Heuristic: puzzles.Heuristic[int]{
				Name: "a third of the Manhattan distance or half of its longer side, whichever is more, rounded up",
				Of:   func(square int) float64 { return float64(b.fewestLeaps(square, to)) },
			},
		},
	}
}

// fewestLeaps bounds a route's length: a leap crosses three squares, and at most two of them in one direction.
func (b board) fewestLeaps(from, to int) int {
	across, up := from%b.width-to%b.width, from/b.width-to/b.width
	across, up = max(across, -across), max(up, -up)
	return max((across+up+2)/3, (max(across, up)+1)/2)
}

// routePoster draws the knight's graph on its board, with each square's distance from the start.
func (b board) routePoster(ctx context.Context, sp stategraph.Space[int], limits stategraph.Limits) (puzzles.Poster, error) {
	const mostWebbed = 2500 // squares
	g, squares, err := stategraph.Explore(ctx, sp, limits)
	if err != nil {
		return puzzles.Poster{}, err
	}
	d, depth, toGoal := b.diagram(72, 1000), g.Depths(), g.GoalDistances()
	colorOf := func(node int) picture.Color {
		if toGoal[0] >= 0 && depth[node]+toGoal[node] == toGoal[0] {
			return picture.Piece(0)
		}
		return picture.Muted
	}
	var shortest []stategraph.Arc
	for arc := range g.Links() {
		if colorOf(arc.From) != picture.Muted && colorOf(arc.To) != picture.Muted && depth[arc.From] != depth[arc.To] {
			shortest = append(shortest, arc)
		} else if b.squares() <= mostWebbed {
			d.line(squares[arc.From], squares[arc.To], 0.007, picture.Muted)
		}
	}
	for _, arc := range shortest {
		d.line(squares[arc.From], squares[arc.To], 0.03, picture.Piece(0))
	}
	path, _ := stategraph.Solve(ctx, sp, limits) // without a route, the rest still stands
	if path.States != nil {
		d.route(path.States, 0.07+1/d.side, picture.Accent)
	}
	for node := 0; node < g.Len() && b.squares() <= mostWebbed; node++ {
		d.counter(squares[node], depth[node], colorOf(node))
	}
	for moves, square := range path.States {
		d.counter(square, moves, picture.Accent)
	}
	return puzzles.Poster{
		Picture: d.Picture, Shows: puzzles.WholeView,
		Caption: fmt.Sprintf("The %s that the knight can reach, by their distance from %s", english.Count(g.Len(), "square"), b.name(squares[0])),
		Legend:  []picture.Span{{Text: "a shortest route", Color: picture.Accent}, {Text: "on other shortest routes", Color: picture.Piece(0)}},
	}, nil
}

func (b board) handout(solution stategraph.Path[int], h *picture.Handout) {
	draw := func(squares []int) picture.Exhibit {
		d := b.diagram(19, 1000)
		x, y := d.centre(solution.States[len(solution.Moves)])
		d.Add(picture.Disc{X: x, Y: y, Radius: 0.36 * d.side, Ring: 0.09 * d.side, Color: picture.Accent})
		d.route(squares, 0.07, picture.Ink)
		for _, square := range squares {
			x, y := d.centre(square)
			d.Add(picture.Disc{X: x, Y: y, Radius: 0.12 * d.side})
		}
		x, y = d.centre(squares[0])
		d.Add(picture.Disc{X: x, Y: y, Radius: 0.36 * d.side})
		return picture.Exhibit{Picture: d.Picture}
	}
	h.Title, h.Task = "Knight's routes", "Take the knight from the dark disc to the ring. Par is the fewest moves that will do it."
	h.Question, h.Goal, h.Answer = draw(solution.States[:1]), picture.Exhibit{}, draw(solution.States)
}
