package arena

import (
	"hash/maphash"
	"math"
	"math/bits"
)

var seed = maphash.MakeSeed()

// hash gives equal values the same number. It affects no order, so it may vary between runs.
func (a *Arena) hash(v Value) Value {
	if !v.IsAtom() {
		v = a.digest(v, 0)
	}
	return mix(v)
}

func mix(v Value) Value {
	high, low := bits.Mul64(uint64(v), 0x9e3779b97f4a7c15)
	return Value(high ^ low)
}

// digest reduces a value that is not an atom to one word.
func (a *Arena) digest(v Value, depth int) Value {
	const deepest = 100
	switch {
	case v.Kind() == Tuple && depth < deepest:
		sum := Value(1)
		for _, item := range a.Words(v) {
			if !item.IsAtom() {
				item = a.digest(item, depth+1)
			}
			sum = mix(sum) + item
		}
		return sum
	case v.Kind() == Long:
		return Value(maphash.Bytes(seed, a.long(v)))
	case v.Kind() == Float || v.Kind() == Big:
		x, _ := a.Number(v)
		if n, whole := Whole(x); whole {
			return n
		}
		if math.IsNaN(x) {
			return 0
		}
		return Value(math.Float64bits(x))
	case !a.lenient:
		Decline("this kind of key")
	}
	return 0
}
