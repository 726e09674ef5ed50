package arena

import (
	"math"
	"math/bits"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// NewFloat returns a float.
func (a *Arena) NewFloat(x float64) Value {
	v, word := a.Make(Float, 1)
	word[0] = Value(math.Float64bits(x))
	return v
}

func (a *Arena) float(v Value) float64 { return math.Float64frombits(uint64(*a.Word(v))) }

func (v Value) isNumber() bool { return v.IsInt() || v.Kind() == Float || v.Kind() == Big }

// Number returns the float nearest to v, and whether v is a number.
func (a *Arena) Number(v Value) (float64, bool) {
	switch {
	case v.IsInt():
		return float64(v.Int64()), true
	case v.Kind() == Float:
		return a.float(v), true
	case v.Kind() == Big:
		return starlark.AsFloat(a.unbox(v))
	}
	return 0, false
}

// Whole returns the small integer that equals x, if there is one.
func Whole(x float64) (Value, bool) {
	if x != math.Trunc(x) || x < -1<<62 || x >= 1<<62 {
		return 0, false
	}
	return Value(x) << 1, true
}

// integers applies an operator to small integers, unless that fails or overflows.
func integers(op syntax.Token, x, y Value) (z Value, ok bool) {
	switch op {
	case syntax.PLUS:
		z = x + y
		return z, (x^z)&(y^z) >= 0
	case syntax.MINUS:
		z = x - y
		return z, (x^y)&(x^z) >= 0
	case syntax.STAR:
		high, low := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y))>>1)
		return x * (y >> 1), high == 0 && low <= math.MaxInt64
	case syntax.SLASHSLASH, syntax.PERCENT:
		if y == 0 {
			return 0, false
		}
		quotient, rest := (x>>1)/(y>>1), x%y
		if rest != 0 && (rest < 0) != (y < 0) {
			quotient, rest = quotient-1, rest+y
		}
		if op == syntax.PERCENT {
			return rest, true
		}
		return quotient << 1, Fits(int64(quotient))
	case syntax.AMP:
		return x & y, true
	case syntax.PIPE:
		return x | y, true
	case syntax.CIRCUMFLEX:
		return x ^ y, true
	case syntax.LTLT:
		n := uint64(y >> 1)
		return x << n, n < 63 && x<<n>>n == x
	case syntax.GTGT:
		n := uint64(y >> 1)
		return x >> n &^ 1, n <= math.MaxInt32
	}
	return 0, false
}

// arithmetic applies an operator to two numbers. The interpreter's library does
// the rare cases, such as big integers, without the whole call being declined.
func (a *Arena) arithmetic(op syntax.Token, x, y Value) Value {
	if (x|y)&1 == 0 && op != syntax.SLASH {
		if z, ok := integers(op, x, y); ok {
			return z
		}
	} else if x.Kind() != Big && y.Kind() != Big {
		p, _ := a.Number(x)
		q, _ := a.Number(y)
		switch {
		case op == syntax.PLUS:
			return a.NewFloat(p + q)
		case op == syntax.MINUS:
			return a.NewFloat(p - q)
		case op == syntax.STAR:
			return a.NewFloat(p * q)
		case op == syntax.SLASH && q != 0:
			return a.NewFloat(p / q)
		}
	}
	return a.Borrow(starlark.Binary(op, a.Export(x), a.Export(y)))
}

// Unary applies +, - or ~.
func (a *Arena) Unary(op syntax.Token, x Value) Value {
	switch {
	case x.IsInt() && op == syntax.MINUS && x != math.MinInt64:
		return -x
	case x.IsInt() && op == syntax.TILDE:
		return x ^ -2
	}
	return a.Borrow(starlark.Unary(op, a.Export(x)))
}
