package spill

import (
	"encoding/binary"
	"slices"
	"strings"
)

// texts is the kind of key that is a string of any length.
type texts struct{}

func (texts) bytes(k string) []byte   { return []byte(k) }
func (texts) key(bytes []byte) string { return string(bytes) }
func (texts) blockLength() int        { return 256 }

func (texts) hash(k string) uint64 {
	h := mix(uint64(len(k)))
	for ; len(k) > 8; k = k[8:] {
		h = mix(h ^ binary.LittleEndian.Uint64([]byte(k[:8])))
	}
	var last [8]byte
	copy(last[:], k)
	return mix(h ^ binary.LittleEndian.Uint64(last[:]))
}

func (texts) footprint(keys []string) (n int) {
	const headerAndRounding = 24
	for _, k := range keys {
		n += headerAndRounding + len(k)
	}
	return n
}

// newSieve drops nothing, since a hash of each key would cost more than it saves.
func (texts) newSieve() func([]string) []string {
	return func(keys []string) []string { return keys }
}

func (texts) sort(keys, spare []string) []string {
	sortFrom(keys, spare, 0)
	return keys
}

// sortFrom is a radix sort of keys that agree in their first bytes.
func sortFrom(keys, spare []string, agreed int) {
	const few = 24
	for len(keys) > few {
		digit := func(k string) int {
			if agreed < len(k) {
				return int(k[agreed]) + 1
			}
			return 0
		}
		var counts, places [257]int
		for _, k := range keys {
			counts[digit(k)]++
		}
		if counts[0] == len(keys) {
			return
		}
		largest := 1
		for d := 1; d < len(counts); d++ {
			places[d] = places[d-1] + counts[d-1]
			if counts[d] > counts[largest] {
				largest = d
			}
		}
		if counts[largest] < len(keys) {
			for _, k := range keys {
				spare[places[digit(k)]] = k
				places[digit(k)]++
			}
			copy(keys, spare)
			for d := 1; d < len(counts); d++ {
				if d != largest && counts[d] > 1 {
					sortFrom(keys[places[d]-counts[d]:places[d]], spare, agreed+1)
				}
			}
			keys = keys[places[largest]-counts[largest] : places[largest]] // in this loop, so that the stack stays shallow
		}
		agreed++
	}
	slices.SortFunc(keys, strings.Compare)
}

func (texts) merge(out, x, y []string) (n, i, j int) {
	for ; n < len(out) && i < len(x) && j < len(y); n++ {
		order := strings.Compare(x[i], y[j])
		if order <= 0 {
			out[n] = x[i]
		} else {
			out[n] = y[j]
		}
		i, j = i+bit(order <= 0), j+bit(order >= 0)
	}
	return n, i, j
}

func (texts) subtract(x, y []string) (n, i, j int) {
	for i < len(x) && j < len(y) {
		order := strings.Compare(x[i], y[j])
		if order < 0 {
			x[n] = x[i]
			n++
		}
		i, j = i+bit(order <= 0), j+bit(order >= 0)
	}
	return n, i, j
}

// pack writes the keys' total length. Each is then the length of the beginning
// that it shares with the one before, the length of the rest, and the rest.
func (texts) pack(dst []byte, keys []string) []byte {
	total, previous := 0, ""
	for _, k := range keys {
		total += len(k)
	}
	dst = binary.AppendUvarint(dst, uint64(total))
	for _, k := range keys {
		shared := 0
		for shared < min(len(k), len(previous)) && k[shared] == previous[shared] {
			shared++
		}
		dst = binary.AppendUvarint(binary.AppendUvarint(dst, uint64(shared)), uint64(len(k)-shared))
		dst, previous = append(dst, k[shared:]...), k
	}
	return dst
}

// unpack makes all the keys parts of one string.
func (texts) unpack(keys []string, packed []byte) {
	number := func() int {
		value, n := binary.Uvarint(packed)
		packed = packed[n:]
		return int(value)
	}
	var all strings.Builder
	all.Grow(number())
	previous := ""
	for i := range keys {
		begin, shared, rest := all.Len(), number(), number()
		all.WriteString(previous[:shared])
		all.Write(packed[:rest])
		packed, previous = packed[rest:], all.String()[begin:]
		keys[i] = previous
	}
}
