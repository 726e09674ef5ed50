package stochastic

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"unsafe"
)

// An arithmetic is a kind of number.
type arithmetic[T any] interface {
	// of returns the decimal that x prints as.
	of(x float64) T
	float(x T) float64
	add(x, y T) T
	sub(x, y T) T
	mul(x, y T) T
	quo(x, y T) T
	isZero(x T) bool
	// compare takes numbers for equal if they differ by no more than a share of the larger.
	compare(x, y T, share float64) int
	// rounding bounds the relative error of one operation.
	rounding() float64
	// affords reports whether so many more operations are worth making.
	affords(operations int) bool
}

func sizeOf[T any]() int64 {
	var x T
	return int64(unsafe.Sizeof(x))
}

func decimal(x float64) *big.Rat {
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'g', -1, 64))
	return r
}

// isRounded reports whether x has so many digits that it stands for another number, as 1/6 does.
func isRounded(x float64) bool {
	if x == math.Trunc(x) {
		return false
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 14, 64), 64)
	return short != x
}

// fractions is exact, for as long as that is quick and its results could be read.
type fractions struct {
	known map[float64]*big.Rat
	left  int // operations
}

// newFractions allows less work in a graph so large that only choices, which take none, could be got through.
func newFractions(arcs int) arithmetic[*big.Rat] {
	const aboutHalfASecond, aMoment = 1_000_000, 50_000
	return &fractions{known: map[float64]*big.Rat{}, left: max(aboutHalfASecond-arcs, aMoment)}
}

func (f *fractions) of(x float64) *big.Rat {
	if f.known[x] == nil {
		f.known[x] = decimal(x)
	}
	return f.known[x]
}

func (f *fractions) apply(operation func(z, x, y *big.Rat) *big.Rat, x, y *big.Rat) *big.Rat {
	const mostBits = 512
	if f.left--; f.left < 0 { // no result will be used
		return f.of(1)
	}
	z := operation(new(big.Rat), x, y)
	if z.Denom().BitLen() > mostBits || z.Num().BitLen() > 2*mostBits {
		f.left = -1
	}
	return z
}

func (f *fractions) add(x, y *big.Rat) *big.Rat  { return f.apply((*big.Rat).Add, x, y) }
func (f *fractions) mul(x, y *big.Rat) *big.Rat  { return f.apply((*big.Rat).Mul, x, y) }
func (f *fractions) quo(x, y *big.Rat) *big.Rat  { return f.apply((*big.Rat).Quo, x, y) }
func (*fractions) sub(x, y *big.Rat) *big.Rat    { return new(big.Rat).Sub(x, y) }
func (*fractions) isZero(x *big.Rat) bool        { return x.Sign() == 0 }
func (*fractions) rounding() float64             { return 0 }
func (f *fractions) affords(operations int) bool { return operations <= f.left }

func (*fractions) float(x *big.Rat) float64 {
	if x.IsInt() && x.Num().IsInt64() { // which is far quicker
		return float64(x.Num().Int64())
	}
	nearest, _ := x.Float64()
	return nearest
}

func (*fractions) compare(x, y *big.Rat, _ float64) int {
	if x == y {
		return 0
	}
	return x.Cmp(y)
}

// decimals is the arithmetic of [wide] numbers. It keeps those that it has converted.
type decimals map[float64]wide

func newDecimals() arithmetic[wide] { return decimals{} }

func (d decimals) of(x float64) wide {
	const mostKept = 1 << 16
	if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
		return wide{hi: x}
	}
	w, ok := d[x]
	if !ok {
		exact := decimal(x)
		rest, _ := exact.Sub(exact, new(big.Rat).SetFloat64(x)).Float64()
		if w = (wide{hi: x, lo: rest}).rescaled(); len(d) < mostKept {
			d[x] = w
		}
	}
	return w
}

func (decimals) float(x wide) float64 { return x.float() }
func (decimals) add(x, y wide) wide   { return x.add(y) }
func (decimals) sub(x, y wide) wide   { return x.sub(y) }
func (decimals) mul(x, y wide) wide   { return x.mul(y) }
func (decimals) quo(x, y wide) wide   { return x.quo(y) }
func (decimals) isZero(x wide) bool   { return x.hi == 0 }
func (decimals) rounding() float64    { return 0x1p-101 }
func (decimals) affords(int) bool     { return true }

func (decimals) compare(x, y wide, share float64) int {
	x, y = aligned(x, y)
	gap := (x.hi - y.hi) + (x.lo - y.lo) // the first difference is exact if they are close
	if math.Abs(gap) <= share*max(x.hi, y.hi) {
		return 0
	}
	return cmp.Compare(gap, 0)
}
