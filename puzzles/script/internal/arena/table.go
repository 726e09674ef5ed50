package arena

import (
	"hash/maphash"
	"math"
	"math/bits"
)

// A dict or set keeps its entries in the order of their insertion, as three
// arrays in a row: keys, hashes and values. A deleted key is Unset until the gaps
// are closed. A table with room for more than mostUnindexed also has an open-addressing
// index, whose slots hold an entry's number plus one.
const mostUnindexed = 8

// NewTable returns an empty Dict or Set with room for n entries.
func (a *Arena) NewTable(kind Kind, n int) Value {
	v, head := a.Make(kind, tableWords)
	head[headItems], head[headRoom], head[headLocks], head[headGaps], head[headIndex] = Value(Tuple), 0, 0, 0, 0
	if n > 0 {
		a.rebuild(head, n)
	}
	return v
}

// entries returns a table's three arrays, at their full room.
func (a *Arena) entries(head []Value) (keys, hashes, values []Value) {
	room := int(head[headRoom])
	all := a.Words(head[headItems].part(0, 3*room))
	return all[:room], all[room : 2*room], all[2*room:]
}

// rebuild moves a table's entries to new arrays, without gaps.
func (a *Arena) rebuild(head []Value, room int) {
	keys, hashes, values := a.entries(head)
	keys = keys[:head[headItems].length()]
	arrays, _ := a.Make(Tuple, 3*room)
	head[headItems], head[headRoom], head[headGaps], head[headIndex] = arrays.part(0, 0), Value(room), 0, 0
	if room > mostUnindexed {
		index, slots := a.Make(Tuple, 2<<bits.Len(uint(room-1)))
		clear(slots)
		head[headIndex] = index
	}
	for i, key := range keys {
		if key != Unset {
			a.addEntry(head, key, hashes[i], values[i])
		}
	}
}

func (a *Arena) closeGaps(table Value) (head []Value) {
	head = a.Words(table)
	if head[headGaps] > 0 {
		a.rebuild(head, int(head[headRoom]))
	}
	return head
}

// addEntry adds a key that the table does not have.
func (a *Arena) addEntry(head []Value, key, hash, value Value) {
	if head[headItems].length() == int(head[headRoom]) {
		a.rebuild(head, max(mostUnindexed, 2*tableLength(head)))
	}
	n, room := head[headItems].length(), int(head[headRoom])
	all := a.words[a.own&1][head[headItems].offset()+n:]
	all[0], all[room], all[2*room] = key, hash, value
	head[headItems] += 1 << lengthShift
	if head[headIndex] == 0 {
		return
	}
	slots := a.Words(head[headIndex])
	at := int(hash) & (len(slots) - 1)
	for slots[at] != 0 {
		at = (at + 1) & (len(slots) - 1)
	}
	slots[at] = Value(n + 1)
}

func tableLength(head []Value) int { return head[headItems].length() - int(head[headGaps]) }

// find returns the number of a key's entry, or -1.
func (a *Arena) find(head []Value, key, hash Value) int {
	items, room := head[headItems], int(head[headRoom])
	all := a.words[items.space()][items.offset():]
	if head[headIndex] == 0 {
		for i, other := range all[room:][:items.length()] {
			if other == hash && a.Equal(all[i], key) {
				return i
			}
		}
		return -1
	}
	slots := a.Words(head[headIndex])
	for at := int(hash); ; at++ {
		i := int(slots[at&(len(slots)-1)]) - 1
		if i < 0 || all[room+i] == hash && a.Equal(all[i], key) {
			return i
		}
	}
}

// Get returns the value of a key in a dict, or None for a member of a set, or else Unset.
func (a *Arena) Get(table, key Value) Value {
	head := a.Words(table)
	i := a.find(head, key, a.hash(key))
	if i < 0 {
		return Unset
	}
	return a.words[table.space()][head[headItems].offset()+2*int(head[headRoom])+i]
}

// Put sets a key of a dict, or with None adds to a set. It reports whether the key is new.
func (a *Arena) Put(table, key, value Value) bool {
	head, hash := a.changing(table, table.Kind()), a.hash(key)
	i := a.find(head, key, hash)
	if i < 0 {
		a.addEntry(head, key, hash, value)
		return true
	}
	_, _, values := a.entries(head)
	values[i] = value
	return false
}

// PutNew is Put for a key that is known to be new.
func (a *Arena) PutNew(table, key, value Value) { a.addEntry(a.Words(table), key, a.hash(key), value) }

// Delete removes a key, and returns what Get would have.
func (a *Arena) Delete(table, key Value) Value {
	head := a.changing(table, table.Kind())
	i := a.find(head, key, a.hash(key))
	if i < 0 {
		return Unset
	}
	keys, _, values := a.entries(head)
	keys[i] = Unset
	head[headGaps]++
	return values[i]
}

// First returns the oldest key of a table.
func (a *Arena) First(table Value) Value {
	for _, key := range a.Words(*a.Word(table)) {
		if key != Unset {
			return key
		}
	}
	panic(Declined("an empty dict or set"))
}

// Values returns a dict's values, in the order of its Items. The slice is the dict's own.
func (a *Arena) Values(dict Value) []Value {
	head := a.closeGaps(dict)
	_, _, values := a.entries(head)
	return values[:head[headItems].length()]
}

// Clone returns a new table with the same entries, and room for a few more.
func (a *Arena) Clone(table Value) Value {
	const spare = 2
	v, head := a.Make(table.Kind(), tableWords)
	copy(head, a.Words(table))
	head[headLocks] = 0
	a.rebuild(head, tableLength(head)+spare)
	return v
}

var seed = maphash.MakeSeed()

// hash gives equal values the same number. It affects no order, so it may vary between runs.
func (a *Arena) hash(v Value) Value {
	if v.IsAtom() {
		return mix(v)
	}
	return a.hashWindow(v, 0)
}

func mix(v Value) Value {
	high, low := bits.Mul64(uint64(v), 0x9e3779b97f4a7c15)
	return Value(high ^ low)
}

func (a *Arena) hashWindow(v Value, depth int) Value {
	const deepest = 100
	switch {
	case v.Kind() == Tuple && depth < deepest:
		sum := Value(v.length())
		for _, item := range a.Words(v) {
			if !item.IsAtom() {
				item = a.hashWindow(item, depth+1)
			} else {
				item = mix(item)
			}
			sum = mix(sum + item + 1)
		}
		return sum
	case v.Kind() == Long:
		return Value(maphash.Bytes(seed, a.long(v)))
	case v.Kind() == Float || v.Kind() == Big:
		x, _ := a.Number(v)
		if n, whole := Whole(x); whole {
			return mix(n)
		} else if math.IsNaN(x) {
			return 0
		}
		return mix(Value(math.Float64bits(x)))
	case !a.lenient:
		Decline("this kind of key")
	}
	return 0
}
