package problemset

import (
	"context"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// newSetter returns the setter of any request that has none of its own.
func newSetter(ctx context.Context, r catalog.Request, env catalog.Env, o Order, limits stategraph.Limits) (puzzles.Setter, error) {
	if usual := r.Entry.UsualBoard; usual != "" && len(r.Args) == 0 {
		r.Args = []string{usual}
		note.Tellf(ctx, "no board is given, so the puzzles are positions of %s", usual)
	}
	open := func(item catalog.Item) (puzzles.Setter, error) {
		p, err := item.Build()
		if err != nil {
			return nil, err
		}
		if !item.Several {
			tellReading(ctx, p, o)
		}
		if o.Symmetry {
			p = p.Reduced()
		}
		return p.Setter(o.Unique, o.Seed+uint64(max(item.Line-1, 0)), limits)
	}
	p := &pool{open: open}
	for item := range r.Load(ctx, env) {
		if !item.Several {
			return open(item)
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		p.boards = append(p.boards, board{Item: item, ceiling: math.MaxInt})
	}
	rand.New(rand.NewPCG(o.Seed, 0)).Shuffle(len(p.boards), func(i, j int) { p.boards[i], p.boards[j] = p.boards[j], p.boards[i] })
	return p, nil
}

func tellReading(ctx context.Context, p *puzzles.Puzzle, o Order) {
	about, isSolved := p.Describe(), slices.ContainsFunc(p.Starts(), puzzles.State.IsGoal)
	for _, n := range about.Notes {
		if !n.AboutGoal || !isSolved { // a solved board is a natural one to set puzzles from
			note.Tell(ctx, n)
		}
	}
	if o.Symmetry && !about.HasSymmetry {
		note.Tellf(ctx, "no symmetry of this puzzle is known, so no two starts count as one")
	}
}

// A pool sets puzzles from a file of many boards, taking each in turn. The file
// may be huge, so a board's setter is made when it is needed, and not kept.
type pool struct {
	boards []board
	turn   int
	open   func(catalog.Item) (puzzles.Setter, error)
}

type board struct {
	catalog.Item
	ceiling int
}

// Problems implements [puzzles.Setter].
func (p *pool) Problems(ctx context.Context, par int) iter.Seq2[puzzles.Problem, error] {
	return func(yield func(puzzles.Problem, error) bool) {
		seen, spent := map[string]bool{}, make([]bool, len(p.boards))
		for left := len(p.boards); left > 0; {
			at := p.turn % len(p.boards)
			p.turn++
			if spent[at] {
				continue
			}
			problem, found, err := p.fresh(ctx, p.boards[at], par, seen)
			if (found || err != nil) && (!yield(problem, err) || err != nil) {
				return
			}
			if !found {
				spent[at], left = true, left-1
			}
		}
	}
}

// fresh returns a board's first puzzle that has not been seen. Two boards may be positions of one puzzle.
func (p *pool) fresh(ctx context.Context, b board, par int, seen map[string]bool) (none puzzles.Problem, found bool, err error) {
	if par > b.ceiling {
		return none, false, nil
	}
	setter, err := p.open(b.Item)
	if err != nil {
		return none, false, err
	}
	for problem, err := range setter.Problems(ctx, par) {
		if err != nil || !seen[problem.Handout.Start] {
			seen[problem.Handout.Start] = true
			return problem, err == nil, err
		}
	}
	return none, false, nil
}

// Ceiling implements [puzzles.Setter].
func (p *pool) Ceiling(ctx context.Context) (most int, err error) {
	for i := range p.boards {
		b := &p.boards[i]
		setter, err := p.open(b.Item)
		if err == nil {
			b.ceiling, err = setter.Ceiling(ctx)
		}
		if err != nil {
			return 0, err
		}
		most = max(most, b.ceiling)
	}
	return most, nil
}
