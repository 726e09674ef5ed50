package stategraph

// An index numbers states in the order in which it first meets them. It is the
// visited set of most searches, and several times faster than a Go map.
type index[S comparable] struct {
	states []S

	// If canonical is set, states with the same canonical form share a number,
	// states holds the first of them to be met, and keys holds the form.
	canonical func(S) S
	keys      []S

	// Either ids holds id+1 by rank, or slots is an open-addressing table that
	// packs a key's hash above its id+1, so that few probes touch the keys.
	rank   func(S) uint64
	ids    []int32
	hasher hasher[S]
	slots  []uint64
}

func newIndex[S comparable](canonical func(S) S) *index[S] {
	return &index[S]{canonical: canonical, hasher: newHasher[S](), slots: make([]uint64, 64)}
}

func newRankedIndex[S comparable](canonical func(S) S, rank func(S) uint64, ranks uint64) *index[S] {
	return &index[S]{canonical: canonical, rank: rank, ids: make([]int32, ranks)}
}

func (x *index[S]) len() int { return len(x.states) }

func (x *index[S]) bytes() int64 {
	return sizeOf[S]()*int64(cap(x.states)+cap(x.keys)) + 4*int64(len(x.ids)) + 8*int64(len(x.slots))
}

// add returns the number of s, and whether s is new.
func (x *index[S]) add(s S) (id int32, added bool) {
	key := x.key(s)
	if x.rank != nil {
		entry := &x.ids[x.rank(key)]
		if *entry != 0 {
			return *entry - 1, false
		}
		*entry = x.store(s, key) + 1
		return *entry - 1, true
	}
	slot, hash := x.probe(key)
	if *slot != 0 {
		return slotID(*slot), false
	}
	id = x.store(s, key)
	*slot = hash<<32 | uint64(id+1)
	if 3*len(x.states) > 2*len(x.slots) {
		x.grow()
	}
	return id, true
}

// find returns the number of s, or -1.
func (x *index[S]) find(s S) int32 {
	if x.rank != nil {
		return x.ids[x.rank(x.key(s))] - 1
	}
	slot, _ := x.probe(x.key(s))
	return slotID(*slot)
}

func slotID(slot uint64) int32 { return int32(uint32(slot)) - 1 }

func (x *index[S]) key(s S) S {
	if x.canonical == nil {
		return s
	}
	return x.canonical(s)
}

func (x *index[S]) store(s, key S) int32 {
	x.states = append(x.states, s)
	if x.canonical != nil {
		x.keys = append(x.keys, key)
	}
	return int32(len(x.states) - 1)
}

// probe returns the slot that holds key, or the empty one where it belongs.
func (x *index[S]) probe(key S) (slot *uint64, hash uint64) {
	keys := x.states
	if x.canonical != nil {
		keys = x.keys
	}
	hash = x.hasher.hash(key) >> 32
	mask := uint64(len(x.slots) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		slot = &x.slots[i]
		if *slot == 0 || *slot>>32 == hash && keys[slotID(*slot)] == key {
			return slot, hash
		}
	}
}

func (x *index[S]) grow() {
	old := x.slots
	x.slots = make([]uint64, 2*len(old))
	mask := uint64(len(x.slots) - 1)
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		i := slot >> 32 & mask
		for x.slots[i] != 0 {
			i = (i + 1) & mask
		}
		x.slots[i] = slot
	}
}
