package catalog

import (
	"errors"
	"iter"
	"math"
	"strings"

	"example.com/wend/internal/option"
)

// A brief says what the puzzles of a set must be like.
type brief struct {
	// Par rises from least to most, unless the hardest are wanted.
	least, most     int
	hardest, unique bool
	// proviso, if there is one, is what the setter asks of a solution, as in "all of common words".
	proviso string
}

func (b *brief) declare(opts *option.List) {
	b.least, b.most = 5, 5
	opts.Custom("steps", "make par `N` moves; 4-7 rises through the set, and hardest takes the farthest starts (default 5)", b.setSteps)
	opts.Toggle(&b.unique, "unique", "allow only one best solution")
}

func (b *brief) setSteps(text string) (err error) {
	b.hardest = strings.EqualFold(text, "hardest")
	if b.hardest {
		return nil
	}
	least, most, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-", " ", "").Replace(text), "-")
	if !isRange {
		most = least
	}
	if b.least, err = option.ParseNumber(least, 1); err == nil {
		b.most, err = option.ParseNumber(most, b.least)
	}
	if err != nil {
		return errors.New("must be a number from 1, a rising range such as 4-7, or hardest")
	}
	return nil
}

// quotas yields each par with the number of puzzles to have it, so that par rises evenly.
func (b *brief) quotas(number int) iter.Seq2[int, int] {
	return func(yield func(par, quota int) bool) {
		pars := b.most - b.least + 1
		for i := range min(number, pars) {
			par, quota := b.least+i, number/pars
			switch {
			case number < pars:
				par, quota = b.least+int(math.Round(float64(i)*float64(pars-1)/float64(max(number-1, 1)))), 1
			case i < number%pars:
				quota++
			}
			if !yield(par, quota) {
				return
			}
		}
	}
}
