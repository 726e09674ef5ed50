package option

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ParseNumber reads a whole number as a decimal, even with a leading zero.
func ParseNumber(text string, least int) (int, error) {
	n, err := strconv.Atoi(strings.NewReplacer("_", "", ",", "").Replace(text))
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("must be from %d to %d", least, math.MaxInt)
	case err != nil:
		return 0, errors.New("must be a whole number")
	case n < least:
		return 0, fmt.Errorf("must be at least %d", least)
	}
	return n, nil
}

func parseSize(text string) (width, height int, err error) {
	w, h, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	width, _ = strconv.Atoi(w) // 0 if it is no number
	height, _ = strconv.Atoi(h)
	if width < 1 || both && height < 1 {
		return 0, 0, errors.New("must be a positive width and height, such as 8x6")
	}
	return width, height, nil
}

// ParseSeed reads the seed of a random source.
func ParseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("must be a whole number that is not negative")
	}
	return seed, nil
}

// ParseFraction reads each part as a decimal, where big.Rat alone would take 010 as octal.
func ParseFraction(text string) (*big.Rat, error) {
	above, below, divided := strings.Cut(text, "/")
	if !divided {
		below = "1"
	}
	numerator, ok := new(big.Rat).SetString(above)
	denominator, alsoOK := new(big.Rat).SetString(below)
	if !ok || !alsoOK || denominator.Sign() == 0 {
		return nil, errors.New("must be a decimal or a fraction, such as 0.6 or 3/5")
	}
	return numerator.Quo(numerator, denominator), nil
}

// ParseBytes reads an amount of memory, with its unit.
func ParseBytes(text string) (int64, error) {
	digits := strings.TrimRight(strings.ToUpper(text), "KMGTIB ")
	unit := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(strings.ToUpper(text)[len(digits):]), "B"), "I")
	power := slices.Index([]string{"", "K", "M", "G", "T"}, unit)
	size, err := strconv.ParseFloat(digits, 64)
	size *= math.Pow(1024, float64(power))
	if err != nil || power < 0 || !(size >= 1<<10 && size < 1<<60) {
		return 0, errors.New("must be a size with its unit, such as 512MB or 2GB")
	}
	return int64(size), nil
}

// ParseDuration reads a length of time. A bare number is seconds.
func ParseDuration(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration <= 0 {
		return 0, errors.New("must be a length of time, such as 30s or 5m")
	}
	return duration, nil
}

// ParsePattern reads a regular expression.
func ParsePattern(text string) (*regexp.Regexp, error) {
	pattern, err := regexp.Compile(text)
	if problem, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, fmt.Errorf("must be a regular expression (%s)", problem.Code)
	}
	return pattern, err
}
