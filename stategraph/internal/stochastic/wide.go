package stochastic

import "math"

// A wide number is (hi + lo) × 2^exp. The two floats give it about 32 digits, by the error-free
// sums and products of Dekker and Knuth, and the exponent keeps the chance of a long run from vanishing.
type wide struct {
	hi, lo float64
	exp    int
}

// sum returns a + b, where a is no smaller in size.
func sum(a, b float64, exp int) wide {
	hi := a + b
	return wide{hi, b - (hi - a), exp}
}

// twoSum returns a + b, and what rounding took from that.
func twoSum(a, b float64) (s, lost float64) {
	s = a + b
	fromB := s - a
	return s, (a - (s - fromB)) + (b - fromB)
}

// rescaled returns x with a hi that can be squared without harm to lo.
func (x wide) rescaled() wide {
	if size := math.Abs(x.hi); size > 0x1p-300 && size < 0x1p300 {
		return x
	}
	return x.normalised()
}

func (x wide) normalised() wide {
	if x.hi == 0 {
		return wide{}
	}
	_, exp := math.Frexp(x.hi)
	return x.withExp(x.exp + exp)
}

func (x wide) withExp(exp int) wide {
	return wide{math.Ldexp(x.hi, x.exp-exp), math.Ldexp(x.lo, x.exp-exp), exp}
}

// aligned returns the numbers with one exponent.
func aligned(x, y wide) (wide, wide) {
	switch {
	case x.exp == y.exp:
		return x, y
	case y.hi == 0 || x.hi != 0 && x.exp > y.exp:
		return x, y.withExp(x.exp)
	}
	return x.withExp(y.exp), y
}

func (x wide) float() float64 {
	if x.exp == 0 {
		return x.hi
	}
	return math.Ldexp(x.hi, x.exp)
}

// add is accurate relative to the sizes of x and y, and so to the result if their signs are alike.
func (x wide) add(y wide) wide {
	if x.exp != y.exp {
		x, y = aligned(x, y)
	}
	hi, lost := twoSum(x.hi, y.hi)
	x.hi, x.lo = twoSum(hi, lost+(x.lo+y.lo))
	return x.rescaled()
}

func (x wide) sub(y wide) wide { return x.add(wide{-y.hi, -y.lo, y.exp}) }

func (x wide) mul(y wide) wide {
	hi := float64(x.hi * y.hi) // the conversion forbids fusing it with what follows
	return sum(hi, math.FMA(x.hi, y.hi, -hi)+(x.hi*y.lo+x.lo*y.hi), x.exp+y.exp).rescaled()
}

func (x wide) quo(y wide) wide {
	hi := x.hi / y.hi
	rest := math.FMA(-hi, y.hi, x.hi) + (x.lo - hi*y.lo)
	return sum(hi, rest/y.hi, x.exp-y.exp).rescaled()
}
