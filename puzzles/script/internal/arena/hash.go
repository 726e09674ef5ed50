package arena

import (
	"hash/maphash"
	"math"
	"math/bits"
)

var seed = maphash.MakeSeed()

// spread is a large odd number, which sets a tuple's items apart.
const spread = 0x2545f4914f6cdd1d

// hash gives equal values the same number, and True that of 1, so that Equal gets to see them.
// It affects no order, so it may vary between runs.
func (a *Arena) hash(v Value) Value {
	if v.IsAtom() {
		return mix(digestAtom(v))
	}
	if v.IsPair() {
		if p := a.Words(v); (p[0] | p[1]).IsInt() {
			return mix(p[0]*spread + p[1]) // as digest would give
		}
	}
	return mix(a.digest(v, 0))
}

func mix(v Value) Value {
	high, low := bits.Mul64(uint64(v), 0x9e3779b97f4a7c15)
	return Value(high ^ low)
}

func digestAtom(v Value) Value {
	if v.Kind() == Bool {
		return v.Twin()
	}
	return v
}

// digestItem mixes a tuple's digest, so that ((a, b), (c, d)) and ((a, c), (b, d)) differ.
func (a *Arena) digestItem(v Value, depth int) Value {
	if v.Kind() == Tuple {
		return mix(a.digest(v, depth))
	}
	return a.digest(v, depth)
}

// digest reduces a value that is not an atom to one word.
func (a *Arena) digest(v Value, depth int) Value {
	const deepest = 100
	switch {
	case v.Kind() == Tuple && depth < deepest:
		var sum Value
		for _, item := range a.Words(v) {
			if item.IsAtom() {
				item = digestAtom(item)
			} else {
				item = a.digestItem(item, depth+1)
			}
			sum = sum*spread + item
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
