package stategraph

import (
	"math"
	"testing"
	"unsafe"
)

func TestEqualStatesHashAlikeWhateverTheirBytes(t *testing.T) {
	type padded struct {
		flag  bool
		_     uint8
		count int64
		cells [3]int8
	}
	var clean, dirty padded
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&dirty)), unsafe.Sizeof(dirty))
	for i := range bytes {
		bytes[i] = 0xa5
	}
	dirty.flag, dirty.count, dirty.cells = false, 0, [3]int8{}
	if h := newHasher[padded](); !h.plain || h.hash(&clean) != h.hash(&dirty) {
		t.Error("padding changes a hash")
	}
	zero, negativeZero := [2]float64{}, [2]float64{math.Copysign(0, -1)}
	if h := newHasher[[2]float64](); h.hash(&zero) != h.hash(&negativeZero) {
		t.Error("the two zeros hash apart")
	}
}

func TestHashesSpreadStatesThatDifferInTwoBytes(t *testing.T) {
	checkSpread(t, func(s *[3]byte) []byte { return s[:] })
	checkSpread(t, func(s *[8]byte) []byte { return s[:] })
	checkSpread(t, func(s *[11]byte) []byte { return s[:] })
	checkSpread(t, func(s *[24]byte) []byte { return s[:] })
}

func checkSpread[S comparable](t *testing.T, bytesOf func(*S) []byte) {
	t.Helper()
	const values, slots = 32, 1 << 11
	h := newHasher[S]()
	for i := range sizeOf[S]() {
		for j := range i {
			homes := map[uint64]bool{}
			for n := range values * values {
				var s S
				bytesOf(&s)[i], bytesOf(&s)[j] = byte(n%values), byte(n/values)
				homes[h.hash(&s)>>32%slots] = true
			}
			// Chance would give 806, and a byte that was ignored 32.
			if len(homes) < 512 {
				t.Errorf("bytes %d and %d of %d reach only %d slots", j, i, sizeOf[S](), len(homes))
			}
		}
	}
}
