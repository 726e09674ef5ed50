package spill

import (
	"encoding/binary"
	"math/bits"
)

// words is the kind of key that fits in 64 bits. How two of them compare cannot be
// predicted, so its loops write every key and count only those that they keep.
type words struct{}

func (words) bytes(k uint64) []byte       { return binary.BigEndian.AppendUint64(nil, k) }
func (words) key(bytes []byte) uint64     { return binary.BigEndian.Uint64(bytes) }
func (words) footprint(keys []uint64) int { return 8 * len(keys) }
func (words) hash(k uint64) uint64        { return mix(k) }
func (words) blockLength() int            { return 1024 }

// newSieve remembers the last key for each hash, in a table that fits in a core's nearest cache.
func (words) newSieve() func([]uint64) []uint64 {
	const hashBits, golden = 12, 0x9e3779b97f4a7c15
	recent := &[1 << hashBits]uint64{0: 1} // which is not where 1 belongs, and 0 has not been met
	return func(keys []uint64) []uint64 {
		n := 0
		for _, k := range keys {
			slot := &recent[k*golden>>(64-hashBits)]
			keys[n] = k
			n += bit(*slot != k)
			*slot = k
		}
		return keys[:n]
	}
}

// sort is a radix sort from the lowest digit, which passes over the bits that all keys share.
func (words) sort(keys, spare []uint64) []uint64 {
	const digitBits = 11
	const digitMask = 1<<digitBits - 1
	var varying uint64
	for _, k := range keys {
		varying |= k ^ keys[0]
	}
	for varying != 0 {
		shift := bits.TrailingZeros64(varying) & 63
		varying &^= digitMask << shift
		var places [1 << digitBits]uint32
		for _, k := range keys {
			places[k>>shift&digitMask]++
		}
		next := uint32(0)
		for digit, count := range &places {
			places[digit], next = next, next+count
		}
		for _, k := range keys {
			place := &places[k>>shift&digitMask]
			spare[*place] = k
			*place++
		}
		keys, spare = spare, keys
	}
	return keys
}

func (words) merge(out, x, y []uint64) (n, i, j int) {
	for ; n < len(out) && i < len(x) && j < len(y); n++ {
		a, b := x[i], y[j]
		out[n] = min(a, b)
		i, j = i+bit(a <= b), j+bit(b <= a)
	}
	return n, i, j
}

func (words) subtract(x, y []uint64) (n, i, j int) {
	for i < len(x) && j < len(y) {
		a, b := x[i], y[j]
		x[n] = a
		n, i, j = n+bit(a < b), i+bit(a <= b), j+bit(b <= a)
	}
	return n, i, j
}

// pack writes the gaps between keys, each in as few whole bytes as it needs. Their
// lengths come first, two to a byte, and padding at the end lets any be read as a word.
func (words) pack(dst []byte, keys []uint64) []byte {
	lengths, at := len(dst), len(dst)+(len(keys)+1)/2
	dst = append(dst, make([]byte, at-lengths+8*len(keys)+8)...)
	var previous uint64
	for i, k := range keys {
		length := (bits.Len64(k-previous) + 7) / 8
		dst[lengths+i/2] |= byte(length << (i % 2 * 4))
		binary.LittleEndian.PutUint64(dst[at:], k-previous)
		at, previous = at+length, k
	}
	return dst[:at+8]
}

func (words) unpack(keys []uint64, packed []byte) {
	at, k := uint((len(keys)+1)/2), uint64(0)
	for i := range keys {
		length := uint(packed[i/2]>>(i%2*4)) & 15
		k += binary.LittleEndian.Uint64(packed[at:]) & (1<<(8*length) - 1)
		keys[i], at = k, at+length
	}
}
