// Package problemset sets new puzzles of any kind in the catalog, to a given par.
package problemset

import (
	"context"
	"iter"
	"math"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

// An Order says how many puzzles to set, and what they must be like.
type Order struct {
	// Number defaults to one for each par.
	Number int
	// Par rises through the set from Least to Most, unless the Hardest are wanted.
	Least, Most int
	Hardest     bool
	// Unique asks for puzzles with only one best solution.
	Unique bool
	// Symmetry counts symmetric starts as one puzzle.
	Symmetry bool
	Seed     uint64
}

// A ShortfallError ends a set that has too few puzzles, and says why.
type ShortfallError string

func (e ShortfallError) Error() string { return string(e) }

// Generate yields new puzzles like the one requested, each as soon as it is found. An error comes last.
func Generate(ctx context.Context, r *catalog.Request, env catalog.Env, o Order, limits stategraph.Limits) iter.Seq2[puzzles.Problem, error] {
	return func(yield func(puzzles.Problem, error) bool) {
		setter, err := r.OwnSetter(ctx, env, catalog.SetterOptions{Unique: o.Unique, Seed: o.Seed, Limits: limits})
		if err == nil && setter == nil {
			setter = &catalog.Setter{}
			setter.Setter, err = newSetter(ctx, *r, env, o, limits)
		}
		if err == nil {
			f := &generator{Order: o, ctx: ctx, setter: setter, yield: func(p puzzles.Problem) bool { return yield(p, nil) }}
			err = f.fill()
		}
		if err != nil {
			yield(puzzles.Problem{}, err)
		}
	}
}

// quotas yields each par with the number of puzzles to have it, so that par rises evenly.
func (o Order) quotas(number int) iter.Seq2[int, int] {
	return func(yield func(par, quota int) bool) {
		pars := o.Most - o.Least + 1
		for i := range min(number, pars) {
			par, quota := o.Least+i, number/pars
			switch {
			case number < pars:
				par, quota = o.Least+int(math.Round(float64(i)*float64(pars-1)/float64(max(number-1, 1)))), 1
			case i < number%pars:
				quota++
			}
			if !yield(par, quota) {
				return
			}
		}
	}
}
