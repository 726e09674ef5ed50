package stategraph

import (
	"cmp"
	"context"

	"example.com/wend/internal/each"
	"example.com/wend/internal/spill"
)

// A Spill is a space made ready for a census that keeps its layers on disk.
type Spill spill.Steps

// NewSpill prepares a space whose states are plain data: numbers, booleans and strings,
// and arrays and structs of those. For any other, use [Encoded] first. A state must
// mean the same in every run, as an index into a table that a search fills would not.
func NewSpill[S comparable](sp Space[S]) (*Spill, error) {
	sp, weigh := sp.folded()
	reach := spill.AnyLayer
	switch sp.Kind {
	case Graded:
		reach = spill.NoLayer
	case Reversible:
		reach = spill.LastLayer
	case Unknown, Directed:
	}
	steps, err := spill.New(spill.Space[S]{
		Starts: sp.Starts, Next: sp.Next, Weigh: weigh, Reach: reach, Audit: sp.mayNotReverse(),
		Err: func() error { return sp.failure(nil) },
	})
	return (*Spill)(steps), err
}

// Census is [Census] with its layers in a folder, which it makes if need be. It stays
// within the limit on bytes, or 1 GB, however many states there are.
//
// However it is stopped, another call goes on from the last layer that was finished. The
// identity must say which puzzle this is, for a folder that holds another to be refused.
func (s *Spill) Census(ctx context.Context, folder, identity string, limits Limits) ([]int64, error) {
	const defaultBytes = 1 << 30
	layers, err := (*spill.Steps)(s).Census(ctx, spill.Options{
		Store: spill.Disk(folder), Identity: identity, Memory: cmp.Or(limits.Bytes, defaultBytes), Workers: limits.workers(),
		Enough:   func(layers int, states int64) bool { return limits.hasLayers(layers) || limits.Check(states, 0) != nil },
		Progress: func(layer int, states, bytes int64) { limits.report(Progress{layer, states, bytes}) },
	})
	total := int64(0)
	for depth, width := range layers {
		total += width
		if limits.hasLayers(depth) {
			return layers[:depth], err
		}
		if tooMany := limits.Check(total, 0); tooMany != nil {
			return layers[:depth], tooMany
		}
	}
	return layers, err
}

// Encoded returns what a census needs of a space, with each state replaced by a string
// that stands for it. Equal states must give equal strings, in every run.
func Encoded[S comparable](sp Space[S], encode func(S) string, decode func(string) S) Space[string] {
	if sp.reduced {
		sp = sp.quotient()
		sp.Fold = nil
	}
	encoded := Space[string]{
		Starts: each.Of(sp.Starts, encode), Next: spill.ConvertNext(sp.Next, encode, decode), Kind: sp.Kind, Err: sp.Err,
	}
	if hints := sp.Hints; hints != nil {
		encoded.Hints = &Hints[string]{OneWay: func(from, to string) error { return hints.OneWay(decode(from), decode(to)) }}
	}
	if fold := sp.Fold; fold != nil {
		encoded.Fold = &Fold[string]{
			Next: spill.ConvertNext(fold.Next, encode, decode), Size: func(code string) int { return fold.Size(decode(code)) },
		}
	}
	return encoded
}
