package arena

import "math/bits"

// A dict or set keeps its entries in the order of their insertion, as three
// arrays in a row: keys, hashes and values. A table with room for more than
// mostUnindexed also has an open-addressing index, whose slots hold an entry's
// number plus one. There a deleted key is Unset until the gaps are closed.
const mostUnindexed = 12

// Spare is the room to leave in a copy, since a script mostly copies a table to change it a little.
const Spare = 2

// NewTable returns an empty Dict or Set with room for n entries.
func (a *Arena) NewTable(kind Kind, n int) Value {
	v, head := a.Make(kind, tableWords)
	head[headItems], head[headRoom], head[headLocks], head[headGaps], head[headIndex] = Value(Tuple), 0, 0, 0, 0
	if n > mostUnindexed {
		a.rebuild(head, n)
	} else {
		arrays, _ := a.Make(Tuple, 3*n)
		head[headItems], head[headRoom] = arrays.part(0, 0), Value(n)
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
	arrays, all := a.Make(Tuple, 3*room)
	n := 0
	if used := head[headItems].length(); used > 0 {
		keys, hashes, values := a.entries(head)
		for i, key := range keys[:used] {
			if key != Unset {
				all[n], all[room+n], all[2*room+n] = key, hashes[i], values[i]
				n++
			}
		}
	}
	head[headItems], head[headRoom], head[headGaps], head[headIndex] = arrays.part(0, n), Value(room), 0, 0
	if room <= mostUnindexed {
		return
	}
	index, slots := a.Make(Tuple, 2<<bits.Len(uint(room-1)))
	clear(slots)
	head[headIndex] = index
	for i, hash := range all[room : room+n] {
		*freeSlot(slots, hash) = Value(i + 1)
	}
}

func freeSlot(slots []Value, hash Value) *Value {
	at := int(hash) & (len(slots) - 1)
	for slots[at] != 0 {
		at = (at + 1) & (len(slots) - 1)
	}
	return &slots[at]
}

func (a *Arena) closeGaps(table Value) (head []Value) {
	head = a.Words(table)
	if head[headGaps] > 0 {
		a.rebuild(head, int(head[headRoom]))
	}
	return head
}

func tableLength(head []Value) int { return head[headItems].length() - int(head[headGaps]) }

// find returns the number of a key's entry, or else -1 and any slot of the index
// that is free for it. The slice begins at the table's arrays.
func (a *Arena) find(head, all []Value, key, hash Value) (int, *Value) {
	room := int(head[headRoom])
	if head[headIndex] == 0 {
		for i, other := range all[room : room+head[headItems].length()] {
			if other == hash && a.isKey(all[i], key) {
				return i, nil
			}
		}
		return -1, nil
	}
	slots := a.Words(head[headIndex])
	for at := int(hash); ; at++ {
		slot := &slots[at&(len(slots)-1)]
		i := int(*slot) - 1
		if i < 0 || all[room+i] == hash && a.isKey(all[i], key) {
			return i, slot
		}
	}
}

func (a *Arena) isKey(x, key Value) bool { return x == key && key.IsAtom() || a.Equal(x, key) }

// Get returns the value of a key in a dict, or None for a member of a set, or else Unset.
func (a *Arena) Get(table, key Value) Value {
	head := a.Words(table)
	all := a.words[table.space()][head[headItems].offset():]
	i, _ := a.find(head, all, key, a.hash(key))
	if i < 0 {
		return Unset
	}
	return all[2*int(head[headRoom])+i]
}

// Put sets a key of a dict, or with None adds to a set. It reports whether the key is new.
func (a *Arena) Put(table, key, value Value) bool {
	head, hash := a.changing(table, table.Kind()), a.hash(key)
	if head[headItems].length() == int(head[headRoom]) {
		a.rebuild(head, max(mostUnindexed, 3*tableLength(head)))
	}
	n, room := head[headItems].length(), int(head[headRoom])
	all := a.words[a.own&1][head[headItems].offset():]
	i, slot := a.find(head, all, key, hash)
	if i >= 0 {
		all[2*room+i] = value
		return false
	}
	all[n], all[room+n], all[2*room+n] = key, hash, value
	head[headItems] += 1 << lengthShift
	if slot != nil {
		*slot = Value(n + 1)
	}
	return true
}

// PutNew is Put for a key that is known to be new, in a table with room for it.
func (a *Arena) PutNew(table, key, value Value) {
	head := a.Words(table)
	keys, hashes, values := a.entries(head)
	n := head[headItems].length()
	keys[n], hashes[n], values[n] = key, a.hash(key), value
	head[headItems] += 1 << lengthShift
	if head[headIndex] != 0 {
		*freeSlot(a.Words(head[headIndex]), hashes[n]) = Value(n + 1)
	}
}

// Delete removes a key, and returns what Get would have.
func (a *Arena) Delete(table, key Value) Value {
	head := a.changing(table, table.Kind())
	all := a.words[table.space()][head[headItems].offset():]
	i, _ := a.find(head, all, key, a.hash(key))
	if i < 0 {
		return Unset
	}
	room := int(head[headRoom])
	value := all[2*room+i]
	if head[headIndex] != 0 {
		all[i] = Unset
		head[headGaps]++
		return value
	}
	head[headItems] -= 1 << lengthShift
	for ; i < head[headItems].length(); i++ {
		all[i], all[room+i], all[2*room+i] = all[i+1], all[room+i+1], all[2*room+i+1]
	}
	return value
}

// First returns the oldest key of a table.
func (a *Arena) First(table Value) Value {
	for _, key := range a.Words(*a.Word(table)) {
		if key != Unset {
			return key
		}
	}
	panic(DeclinedError("an empty dict or set"))
}

// Values returns a dict's values, in the order of its Items. The slice is the dict's own.
func (a *Arena) Values(dict Value) []Value {
	head := a.closeGaps(dict)
	_, _, values := a.entries(head)
	return values[:head[headItems].length()]
}

// Clone returns a new table with the same entries, and room for a few more.
func (a *Arena) Clone(table Value) Value {
	v, head := a.Make(table.Kind(), tableWords)
	old := a.Words(table)
	head[headItems], head[headRoom], head[headLocks] = old[headItems], old[headRoom], 0
	a.rebuild(head, tableLength(old)+Spare)
	return v
}
