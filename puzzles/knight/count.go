package knight

import (
	"context"
	"fmt"
	"math/big"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func (t *touring) count(ctx context.Context, from walk, limits stategraph.Limits) (tally puzzles.Tally, err error) {
	if from.leaps != "" || t.squares() == 1 {
		return t.countByListing(ctx, from, limits)
	}
	b, there, _ := t.upright()
	if b.width > widestSweep {
		return tally, fmt.Errorf("%w: tours can be counted on boards up to %d squares wide, since wider ones need terabytes", stategraph.ErrLimit, widestSweep)
	}
	// Each loop, and each path with no first square, is two directed tours.
	closed, tours := new(big.Int), big.NewInt(2)
	if loops := (&touring{board: b, closed: true}); loops.obstacle(from) == "" {
		if closed, err = stategraph.Count(ctx, newSweep(b, none, true).space(), limits); err != nil {
			return tally, err
		}
	}
	if closed.Mul(closed, tours); t.closed {
		return puzzles.Tally{Count: closed}, nil
	}
	first, where := there(t.first), ""
	if t.anywhere {
		first, where = none, ", from every square"
		closed.Mul(closed, big.NewInt(int64(t.squares())))
	} else {
		tours.SetInt64(1)
	}
	paths, err := stategraph.Count(ctx, newSweep(b, first, false).space(), limits)
	if err != nil {
		return tally, err
	}
	text := fmt.Sprintf("Of these tours%s, %s are closed: they end one move from where they began.", where, english.Number(closed))
	return puzzles.Tally{Count: tours.Mul(tours, paths), Facts: []puzzles.Fact{{Key: "closed", Value: closed.String(), Text: text}}}, nil
}

func (t *touring) countByListing(ctx context.Context, from walk, limits stategraph.Limits) (puzzles.Tally, error) {
	count := int64(0)
	for _, err := range t.solutions(ctx, from, limits) {
		if count++; err != nil {
			return puzzles.Tally{}, err
		}
	}
	return puzzles.Tally{Count: big.NewInt(count)}, nil
}
