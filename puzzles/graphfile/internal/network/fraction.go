package network

import (
	"math/big"
	"slices"
	"strconv"

	"example.com/wend/internal/lazy"
)

var fraction = lazy.Regexp(`^\s*(\d{1,9})\s*/\s*([1-9]\d{0,8})\s*$`)

// WithoutFraction returns a text such as 1/4 as a decimal, and any other as it is.
func WithoutFraction(text string) string {
	m := fraction().FindStringSubmatch(text)
	if m == nil {
		return text
	}
	above, _ := strconv.ParseFloat(m[1], 64)
	below, _ := strconv.ParseFloat(m[2], 64)
	return strconv.FormatFloat(above/below, 'g', -1, 64)
}

// cutDenominators leaves only the numerators of any fractions, and returns what each number must be multiplied
// by to keep their ratios. Those are whole if they can be, so that the odds stay exact.
func cutDenominators(written []string) (factors []float64) {
	factors = slices.Repeat([]float64{1}, len(written))
	common := big.NewInt(1)
	for i, text := range written {
		if m := fraction().FindStringSubmatch(text); m != nil {
			below, _ := new(big.Int).SetString(m[2], 10)
			if written[i], factors[i] = m[1], float64(below.Int64()); common.BitLen() < 32 {
				common.Mul(common, below.Quo(below, new(big.Int).GCD(nil, nil, common, below)))
			}
		}
	}
	for i, below := range factors {
		factors[i] = float64(common.Int64()) / below
	}
	return factors
}
