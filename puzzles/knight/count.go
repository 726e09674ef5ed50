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
	closed := new(big.Int)
	if loops := (&touring{board: b, closed: true}); loops.obstacle(from) == "" {
		if closed, err = stategraph.Count(ctx, newSweep(b, none, true).space(), limits); err != nil {
			return tally, err
		}
	}
	if closed.Lsh(closed, 1); t.closed { // each way round
		return puzzles.Tally{Count: closed}, nil
	}
	where := ""
	if t.anywhere {
		where = ", from every square"
		closed.Mul(closed, big.NewInt(int64(t.squares())))
	}
	open, err := b.countOpen(ctx, there(t.first), t.anywhere, limits)
	text := fmt.Sprintf("Of these tours%s, %s are closed: they end one move from where they began.", where, english.Number(closed))
	return puzzles.Tally{Count: open, Facts: []puzzles.Fact{{Key: "closed", Value: closed.String(), Text: text}}}, err
}

// countOpen counts the tours from a square, or from every square.
func (b board) countOpen(ctx context.Context, first int, anywhere bool, limits stategraph.Limits) (*big.Int, error) {
	switch {
	case b.squares() <= mostOnBitboard && anywhere:
		return b.countFromEach(ctx, limits)
	case b.squares() <= mostOnBitboard:
		return stategraph.Count(ctx, b.tripSpace(first), limits)
	case !anywhere:
		return stategraph.Count(ctx, newSweep(b, first, false).space(), limits)
	}
	paths, err := stategraph.Count(ctx, newSweep(b, none, false).space(), limits)
	if err != nil {
		return nil, err
	}
	return paths.Lsh(paths, 1), nil // each way along
}

// countFromEach counts once for all the squares that are mirror images.
func (b board) countFromEach(ctx context.Context, limits stategraph.Limits) (total *big.Int, err error) {
	total, counts := new(big.Int), map[int]*big.Int{}
	for square := range b.squares() {
		x, y := min(square%b.width, b.width-1-square%b.width), min(square/b.width, b.height-1-square/b.width)
		if b.width == b.height {
			x, y = min(x, y), max(x, y)
		}
		first := y*b.width + x
		if counts[first] == nil {
			if counts[first], err = stategraph.Count(ctx, b.tripSpace(first), limits); err != nil {
				return nil, err
			}
		}
		total.Add(total, counts[first])
	}
	return total, nil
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
