package problemset

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

// A generator is a set on its way to being complete.
type generator struct {
	Order
	ctx    context.Context
	setter *catalog.Setter
	yield  func(puzzles.Problem) bool
	found  int
}

// errEnough ends a filling whose puzzles are no longer wanted.
var errEnough = errors.New("no more puzzles are wanted")

// fill yields the puzzles, or says why there are fewer.
func (f *generator) fill() error {
	take, number := f.rise, f.Number
	if f.Hardest {
		take, number = f.descend, max(number, 1)
	} else if number == 0 {
		number = f.Most - f.Least + 1
	}
	reason, err := take(number)
	switch {
	case errors.Is(err, errEnough), err == nil && f.found == number:
		return nil
	case err != nil:
		return err
	case f.found > 0:
		return ShortfallError(fmt.Sprintf("found only %s of the %s asked for: %s", english.Count(f.found, "puzzle"), english.Number(number), reason))
	default:
		return ShortfallError(reason)
	}
}

// take yields up to a number of puzzles of one par, and returns how many there were.
func (f *generator) take(par, number int) (taken int, err error) {
	for p, err := range f.setter.Problems(f.ctx, par) {
		if err != nil {
			return taken, err
		}
		f.found, taken = f.found+1, taken+1
		if !f.yield(p) {
			return taken, errEnough
		}
		if taken == number {
			break
		}
	}
	return taken, nil
}

// rise sets the puzzles of each par in turn, and says why it first fell short.
func (f *generator) rise(number int) (reason string, err error) {
	largest := math.MaxInt
	for par, quota := range f.quotas(number) {
		if par > largest {
			break
		}
		taken, err := f.take(par, quota)
		switch {
		case err != nil:
			return "", err
		case taken == 0 && largest == math.MaxInt:
			if largest, err = f.largestPar(); err != nil {
				return "", err
			}
			reason = strings.TrimPrefix(reason+"; "+f.noneOf(par, largest), "; ")
		case taken < quota && reason == "" && par > 0:
			reason = f.qualify("no more have par " + english.Number(par))
		case taken < quota && reason == "":
			reason = "the same ones keep coming up"
		}
	}
	return reason, nil
}

// descend sets puzzles from the largest par downwards.
func (f *generator) descend(number int) (reason string, err error) {
	par, err := f.setter.Ceiling(f.ctx)
	for ; par > 0 && f.found < number && err == nil; par-- {
		_, err = f.take(par, number-f.found)
	}
	if f.found == 0 {
		return f.noneOf(1, 0), err
	}
	return f.qualify("there are no more"), err
}

// unknownPar is the largest par in a space too large to tell.
const unknownPar = math.MaxInt - 1

// largestPar returns the par of the hardest puzzle, or 0 if there is none at all.
func (f *generator) largestPar() (int, error) {
	probe := *f
	probe.yield = func(puzzles.Problem) bool { return true }
	par, err := f.setter.Ceiling(f.ctx)
	for taken := 0; par > 0 && err == nil; par-- {
		if taken, err = probe.take(par, 1); taken > 0 {
			break
		}
	}
	if errors.Is(err, stategraph.ErrLimit) && f.ctx.Err() == nil {
		return unknownPar, nil
	}
	return max(par, 0), err
}

func (f *generator) noneOf(par, largest int) string {
	none := f.qualify("no puzzle has par " + english.Number(par))
	switch {
	case largest == 0 && (f.Unique || f.setter.Proviso != ""):
		return f.qualify("there is no puzzle")
	case largest == 0:
		return "there is no puzzle to set: of the states that this one reaches, none has a way to a goal"
	case largest == unknownPar:
		return none
	}
	return none + "; the largest is " + english.Number(largest)
}

// qualify adds what else is asked of the puzzles.
func (f *generator) qualify(claim string) string {
	switch {
	case f.Unique:
		return strings.TrimSpace(claim + " with only one best solution " + f.setter.Proviso)
	case f.setter.Proviso != "":
		return claim + " with a best solution " + f.setter.Proviso
	}
	return claim
}
