package stategraph

import (
	"runtime"
	"unsafe"
)

// An index numbers states in the order in which it first meets them. It is the
// visited set of most searches, and several times faster than a Go map.
type index[S comparable] struct {
	states list[S]

	// If canonical is set, states with the same canonical form share a number,
	// states holds the first of them to be met, and keys holds the form.
	canonical func(S) S
	keys      list[S]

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

func (x *index[S]) len() int { return x.states.len }

func (x *index[S]) bytes() int64 {
	return x.states.bytes() + x.keys.bytes() + 4*int64(len(x.slots))
}

func (x *index[S]) state(id int32) S { return *x.states.at(id) }

// isSmall reports whether the table fits in a core's cache, where it can afford to be emptier.
func (x *index[S]) isSmall() bool { return len(x.slots) <= 1<<18 }

// add returns the number of s, and whether s is new.
func (x *index[S]) add(s S) (id int32, added bool) {
	key := x.key(s)
	// Quick rules spend much of their time here, so the two quickest cases take no more calls than they must.
	var place uint32
	switch {
	case x.rank != nil:
		place = uint32(x.rank(key))
		if slot := x.slots[place]; slot != 0 {
			return int32(slot) - 1, false
		}
	case x.hasher.isWord:
		place = uint32(mix(wordAt(unsafe.Pointer(&key), 0)) >> 32)
	default:
		place = x.locate(&key)
	}
	slot, id := x.probe(place, &key)
	if id >= 0 {
		return id, false
	}
	return x.store(slot, place, &key, &s), true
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
		if *slot == 0 || *slot^place <= mask && *keys.at(int32(*slot&mask) - 1) == *key {
			return slot, int32(*slot&mask) - 1
		}
	}
}

func (x *index[S]) allKeys() *list[S] {
	if x.canonical == nil {
		return &x.states
	}
	return &x.keys
}

// store numbers a new state, given the empty slot that a probe found for it.
func (x *index[S]) store(slot *uint32, place uint32, key, s *S) (id int32) {
	x.states.add(*s)
	if x.canonical != nil {
		x.keys.add(*key)
	}
	*slot = uint32(x.len())
	if x.rank == nil {
		*slot |= place &^ uint32(len(x.slots)-1)
		if 4*x.len() > 3*len(x.slots) || 2*x.len() > len(x.slots) && x.isSmall() {
			x.grow()
		}
	}
	return int32(x.len() - 1)
}

// findAll fills in the place of each key, and its number or -1. It makes several
// passes, so that no read from memory has to wait for the one before.
func (x *index[S]) findAll(keys []S, places []uint32, ids []int32) {
	for i := range keys {
		places[i] = x.locate(&keys[i])
	}
	if x.rank != nil {
		for i, rank := range places {
			ids[i] = int32(x.slots[rank]) - 1
		}
		return
	}
	for i, place := range places {
		if i%warmBatch == 0 {
			x.warm(places[i:min(len(places), i+warmBatch)])
		}
		ids[i] = x.guess(place)
	}
	known := x.allKeys()
	for i, id := range ids {
		if id >= 0 && *known.at(id) != keys[i] {
			_, ids[i] = x.probe(places[i], &keys[i])
		}
	}
}

// guess returns the number of the first key with the same hash, or -1.
func (x *index[S]) guess(place uint32) int32 {
	mask := uint32(len(x.slots) - 1)
	for i := place & mask; ; i = (i + 1) & mask {
		if slot := x.slots[i]; slot == 0 || slot^place <= mask {
			return int32(slot&mask) - 1
		}
	}
}

// warm fetches the slots for some hashes into the cache. With no branch between
// the loads, the processor waits for many of them at once.
func (x *index[S]) warm(places []uint32) {
	mask, sum := uint32(len(x.slots)-1), uint32(0)
	for _, place := range places {
		sum += x.slots[place&mask]
	}
	runtime.KeepAlive(sum)
}

// warmBatch is how many slots to warm at a time.
const warmBatch = 128

func (x *index[S]) grow() {
	const tiny = 1 << 14
	size := 2 * len(x.slots)
	if size < tiny { // where the time to fill it again matters more than its room
		size *= 2
	}
	x.slots = newTable[uint32](size)
	mask, id := uint32(len(x.slots)-1), uint32(0)
	var buffer [warmBatch]uint32
	for int(id) < x.len() {
		keys := x.allKeys().run(int(id), int(id)+warmBatch)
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
