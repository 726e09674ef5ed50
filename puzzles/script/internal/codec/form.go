package codec

import (
	"example.com/wend/puzzles/script/internal/arena"
)

// A Form is what a script's start has in one place. A code leaves out what tells equal
// values apart, and the form supplies it: whether a sequence is a list, whether a whole
// number is a float, and the order of a dict's keys.
type Form struct {
	// given says that the start has a sequence here, whose type all others take. Elsewhere
	// list is only the likelier type, judged by depth, and a code marks the other.
	given, list bool
	float       bool
	// floats says that there is one here or within.
	floats bool

	items []*Form
	keyed map[string]entry // by the plain code of a dict's key
	other *Form            // for any other item
	entry *Form            // for any other key
}

// An entry is a key of a dict in the start: its position, and the form of its value.
type entry struct {
	rank int
	*Form
}

// FormOf returns the form of a value that can be a state.
func FormOf(a *arena.Arena, start arena.Value) *Form {
	// A dict's values count as two deeper, being in pairs.
	byDepth := make([]Form, DeepestState+3)
	for depth := range DeepestState + 1 {
		byDepth[depth].other, byDepth[depth].entry = &byDepth[depth+1], &byDepth[depth+2]
	}
	var describe func(v value, depth int) *Form
	describe = func(v value, depth int) *Form {
		f := &Form{other: &byDepth[depth+1], entry: &byDepth[depth+2]}
		switch {
		case v.Kind() == arena.Float:
			f.float, f.floats = true, true
		case isSequence(v):
			f.given, f.list = true, v.Kind() == arena.List
			byDepth[depth].list = byDepth[depth].list || f.list
			for i, item := range a.Items(v) {
				f.items = append(f.items, describe(item, depth+1))
				f.floats = f.floats || f.items[i].floats
			}
		case v.Kind() == arena.Dict:
			f.keyed = map[string]entry{}
			for rank, key := range a.Items(v) {
				code, within := Codec{Arena: a}, describe(a.Get(v, key), depth+2)
				code.appendValue(key, Bare, 0)
				f.keyed[string(code.plain)], f.floats = entry{rank, within}, f.floats || within.floats
			}
		default:
			return &byDepth[depth]
		}
		return f
	}
	return describe(start, 0)
}

// Bare is the form of a place where the start has nothing, at any depth. Keys have it, since they hold no list.
var Bare = func() *Form {
	f := &Form{}
	f.other, f.entry = f, f
	return f
}()

func (f *Form) at(i int) *Form {
	if i < len(f.items) {
		return f.items[i]
	}
	return f.other
}

// under returns the entry for a key. Those that the start lacks come after its own.
func (f *Form) under(key []byte) entry {
	if known, ok := f.keyed[string(key)]; ok {
		return known
	}
	return entry{len(f.keyed), f.entry}
}

// surprises reports whether a sequence has a type that its code must mark.
func (f *Form) surprises(sequence value) bool {
	return !f.given && f.list != (sequence.Kind() == arena.List)
}

// makesFloat reports whether an integer is handed back as a float, which must be equal to it.
func (f *Form) makesFloat(n value) bool {
	const largestExact = 1 << 53
	return f.float && -largestExact <= n.Int64() && n.Int64() <= largestExact
}

// number returns an integer in the type of its place.
func (f *Form) number(a *arena.Arena, n value) value {
	if f.makesFloat(n) {
		return a.NewFloat(float64(n.Int64()))
	}
	return n
}

// sequence returns a new tuple, or else a frozen list of its items.
func sequence(a *arena.Arena, tuple value, isList bool) value {
	if !isList {
		return tuple
	}
	list := a.ListOf(tuple)
	a.Freeze(list)
	return list
}
