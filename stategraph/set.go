package stategraph

import (
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"unsafe"
)

// A set holds one layer's states, and perhaps the number of routes to each, in
// flat tables. It is divided into shards that each fit in a core's cache, and
// states are added to one shard at a time, in large batches.
type set[S comparable] struct {
	hasher *hasher[S]
	shards []shard[S]
	// shift leaves the bits of a hash that choose a shard.
	shift uint
	spare []batch[S] // tables for a later set
}

// A shard is an open-addressing table in which the zero state marks a free
// slot. If that state is a member, it lives in one more slot at the end.
type shard[S comparable] struct {
	sync.Mutex
	batch[S]
	len     int
	hasZero bool
	_       [64]byte // keeps neighbouring locks out of one cache line
}

// newSet returns a set for about so many states. It takes over the memory of a spent one.
func newSet[S comparable](h *hasher[S], expected int, counting bool, spent *set[S]) *set[S] {
	const mostShardBits, mostPerShard = 13, 1<<14 - 2
	shardBits := min(mostShardBits, bits.Len(uint(expected/mostPerShard)))
	s := &set[S]{hasher: h, shards: make([]shard[S], 1<<shardBits), shift: uint(64 - shardBits)}
	slots := 1 << bits.Len(uint(expected>>shardBits*2+3))
	if spent != nil {
		s.spare = spent.spare
		for i := range spent.shards {
			s.spare = append(s.spare, spent.shards[i].batch)
		}
	}
	s.spare = slices.DeleteFunc(s.spare, func(table batch[S]) bool { return len(table.states) != slots+1 })
	for i := range s.shards {
		if last := len(s.spare) - 1; last >= 0 {
			s.shards[i].batch, s.spare = s.spare[last], s.spare[:last]
			clear(s.shards[i].states)
			clear(s.shards[i].routes)
		} else {
			s.shards[i].allocate(slots, counting)
		}
	}
	return s
}

func (t *shard[S]) allocate(slots int, counting bool) {
	if t.states = make([]S, slots+1); counting {
		t.routes = make([]uint64, slots+1)
	}
}

func (b batch[S]) bytes() int64 { return sizeOf[S]()*int64(cap(b.states)) + 8*int64(cap(b.routes)) }

func (s *set[S]) bytes() (n int64) {
	for i := 0; s != nil && i < len(s.shards); i++ {
		n += s.shards[i].bytes()
	}
	return n
}

// states lists the members, in no fixed order.
func (s *set[S]) states() (all []S) {
	for i := 0; s != nil && i < len(s.shards); i++ {
		all = append(all, s.shards[i].members(batch[S]{}).states...)
	}
	return all
}

// home returns the slot where the search for a hash begins. The top bits have chosen the shard.
func (t *shard[S]) home(hash uint64) int { return int(hash>>20) & (len(t.states) - 2) }

// slot returns where a state is, or where it belongs.
func (t *shard[S]) slot(state S, hash uint64) (i int, member bool) {
	var zero S
	if state == zero {
		return len(t.states) - 1, t.hasZero
	}
	for i = t.home(hash); t.states[i] != state; i = (i + 1) & (len(t.states) - 2) {
		if t.states[i] == zero {
			return i, false
		}
	}
	return i, true
}

// has may be used only once nothing more is being added.
func (s *set[S]) has(state S) bool {
	hash := s.hasher.hash(&state)
	_, member := s.shards[hash>>s.shift].slot(state, hash)
	return member
}

// A batch is some states, with their routes if those are counted.
type batch[S comparable] struct {
	states []S
	routes []uint64
}

func (b batch[S]) routesTo(i int) uint64 {
	if b.routes == nil {
		return 0
	}
	return b.routes[i]
}

// add adds a batch, apart from the states that are known. It returns how many
// bytes the shard grew by, and whether a count overflowed.
func (t *shard[S]) add(h *hasher[S], b batch[S], known func(S) bool) (grown int64, overflow bool) {
	t.Lock()
	defer t.Unlock()
	before := t.bytes()
	if len(b.states) > len(t.states)/16 {
		warm(t.states)
		warm(t.routes)
	}
	var carries, carry uint64
	for i, state := range b.states {
		slot, member := t.slot(state, h.hash(&b.states[i]))
		if !member {
			if known != nil && known(state) {
				continue
			}
			t.states[slot], t.len, t.hasZero = state, t.len+1, t.hasZero || slot == len(t.states)-1
		}
		if t.routes != nil {
			t.routes[slot], carry = bits.Add64(t.routes[slot], b.routes[i], 0)
			carries |= carry
		}
		if !member && 8*t.len > 5*len(t.states) {
			t.grow(h)
		}
	}
	return t.bytes() - before, carries != 0
}

// warm reads a table into the cache. Memory streams in order many times faster
// than it answers at random, so this costs less than the misses that it saves.
func warm[T any](table []T) {
	const cacheLine = 64
	var sum byte
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), int64(len(table))*sizeOf[T]())
	for i := 0; i < len(bytes); i += cacheLine {
		sum += bytes[i]
	}
	runtime.KeepAlive(sum)
}

func (t *shard[S]) grow(h *hasher[S]) {
	members := t.members(batch[S]{})
	t.allocate(2*(len(t.states)-1), t.routes != nil)
	for i, state := range members.states {
		slot, _ := t.slot(state, h.hash(&members.states[i]))
		if t.states[slot] = state; t.routes != nil {
			t.routes[slot] = members.routes[i]
		}
	}
}

// members lists the shard's states, in the memory of an old list if that is large enough.
func (t *shard[S]) members(list batch[S]) batch[S] {
	if room := t.len + 1; cap(list.states) < room {
		if list.states = make([]S, room+room/4); t.routes != nil {
			list.routes = make([]uint64, room+room/4)
		}
	}
	var zero S
	states, n := list.states[:t.len+1], 0
	// Copying every slot and counting only the full ones avoids a branch that cannot be predicted.
	for i, state := range t.states {
		if states[n] = state; t.routes != nil {
			list.routes[n] = t.routes[i]
		}
		if state != zero {
			n++
		}
	}
	list.states = states[:t.len] // the last slot fell just after the others, and counts if it is a member
	return list
}
