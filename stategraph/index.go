package stategraph

import (
	"runtime"
	"slices"
)

// An index numbers states in the order in which it first meets them. It is the
// visited set of most searches, and several times faster than a Go map.
type index[S comparable] struct {
	states []S

	// If canonical is set, states with the same canonical form share a number,
	// states holds the first of them to be met, and keys holds the form.
	canonical func(S) S
	keys      []S

	// Either slots holds id+1 by rank, or it is an open-addressing table. Then the
	// low bits of a hash choose a slot, whose low bits hold id+1. Its other bits
	// hold the rest of the hash, so that few probes touch the keys.
	rank   func(S) uint64
	hasher *hasher[S]
	slots  []uint32
}

func newIndex[S comparable](canonical func(S) S) *index[S] {
	return &index[S]{canonical: canonical, hasher: newHasher[S](), slots: make([]uint32, 64)}
}

func newRankedIndex[S comparable](canonical func(S) S, rank func(S) uint64, ranks uint64) *index[S] {
	return &index[S]{canonical: canonical, rank: rank, slots: make([]uint32, ranks)}
}

func (x *index[S]) len() int { return len(x.states) }

func (x *index[S]) bytes() int64 {
	return sizeOf[S]()*int64(cap(x.states)+cap(x.keys)) + 4*int64(len(x.slots))
}

// add returns the number of s, and whether s is new.
func (x *index[S]) add(s S) (id int32, added bool) {
	key := x.key(s)
	if x.rank == nil {
		return x.addAt(x.locate(&key), &key, &s)
	}
	rank := uint32(x.rank(key))
	if slot := x.slots[rank]; slot != 0 { // the usual case, in fewer calls
		return int32(slot) - 1, false
	}
	return x.addAt(rank, &key, &s)
}

// find returns the number of s, or -1.
func (x *index[S]) find(s S) int32 {
	key := x.key(s)
	_, id := x.probe(x.locate(&key), &key)
	return id
}

func (x *index[S]) key(s S) S {
	if x.canonical == nil {
		return s
	}
	return x.canonical(s)
}

// locate returns a key's rank or hash, which stays good as the index grows.
func (x *index[S]) locate(key *S) uint32 {
	if x.rank != nil {
		return uint32(x.rank(*key))
	}
	return uint32(x.hasher.hash(key) >> 32)
}

// probe returns the slot that holds a key and its number, or the empty one where it belongs and -1.
func (x *index[S]) probe(place uint32, key *S) (slot *uint32, id int32) {
	if x.rank != nil {
		return &x.slots[place], int32(x.slots[place]) - 1
	}
	keys, mask := x.allKeys(), uint32(len(x.slots)-1)
	for i := place & mask; ; i = (i + 1) & mask {
		slot = &x.slots[i]
		if *slot == 0 || *slot^place <= mask && keys[*slot&mask-1] == *key {
			return slot, int32(*slot&mask) - 1
		}
	}
}

func (x *index[S]) allKeys() []S {
	if x.canonical == nil {
		return x.states
	}
	return x.keys
}

func (x *index[S]) addAt(place uint32, key, s *S) (id int32, added bool) {
	slot, id := x.probe(place, key)
	if id >= 0 {
		return id, false
	}
	x.states = extend(x.states, *s)
	if x.canonical != nil {
		x.keys = extend(x.keys, *key)
	}
	*slot = uint32(x.len())
	if x.rank == nil {
		*slot |= place &^ uint32(len(x.slots)-1)
		if 4*x.len() > 3*len(x.slots) {
			x.grow()
		}
	}
	return int32(x.len() - 1), true
}

// warm fetches the slots for some places into the cache. With no branch between
// the loads, the processor waits for many of them at once.
func (x *index[S]) warm(places []uint32) {
	if x.rank != nil {
		return
	}
	mask, sum := uint32(len(x.slots)-1), uint32(0)
	for _, place := range places {
		sum += x.slots[place&mask]
	}
	runtime.KeepAlive(sum)
}

// warmBatch is how many slots to warm at a time.
const warmBatch = 128

func (x *index[S]) grow() {
	const small = 1 << 14 // slots, below which time matters more than room
	size := 2 * len(x.slots)
	if size < small {
		size *= 2
	}
	x.slots = make([]uint32, size)
	mask, id := uint32(len(x.slots)-1), uint32(0)
	var buffer [warmBatch]uint32
	for keys := range slices.Chunk(x.allKeys(), warmBatch) {
		places := buffer[:len(keys)]
		for i := range keys {
			places[i] = x.locate(&keys[i])
		}
		x.warm(places)
		for _, place := range places {
			i := place & mask
			for x.slots[i] != 0 {
				i = (i + 1) & mask
			}
			id++
			x.slots[i] = place&^mask | id
		}
	}
}

// extend is append for a list that may become long.
func extend[T any](list []T, item T) []T { return append(withRoom(list, 1), item) }

// withRoom makes room for n more items. Until the list is so large that spare
// room matters, it doubles, which leaves a quarter as much garbage as append does.
func withRoom[T any](list []T, n int) []T {
	const large = 32 << 20
	if cap(list)-len(list) >= n || int64(len(list))*sizeOf[T]() >= large {
		return list
	}
	return append(make([]T, 0, 2*len(list)+n+8), list...)
}
