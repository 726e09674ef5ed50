package codec

import (
	"slices"

	"example.com/wend/puzzles/script/internal/arena"
)

// A Form says which sequences of a state are lists. A list and a tuple of the
// same items are one state, so a script is handed whichever its start has in that
// place or, where the start has neither, a list if it has any at that depth.
type Form struct {
	list  bool
	items []*Form
	keyed map[string]*Form // by the plain code of a dict's key
	other *Form            // for any other item
	entry *Form            // for any other key
}

// FormOf returns the form of a value that can be a state, or nil if it has no list.
func FormOf(a *arena.Arena, start arena.Value) *Form {
	// A dict's values count as two deeper, being in pairs.
	byDepth := make([]Form, deepestState+3)
	for depth := range deepestState + 1 {
		byDepth[depth].other, byDepth[depth].entry = &byDepth[depth+1], &byDepth[depth+2]
	}
	var describe func(v value, depth int) *Form
	describe = func(v value, depth int) *Form {
		if !isSequence(v) && v.Kind() != arena.Dict {
			return &byDepth[depth]
		}
		f := &Form{list: v.Kind() == arena.List, other: &byDepth[depth+1], entry: &byDepth[depth+2]}
		byDepth[depth].list = byDepth[depth].list || f.list
		if v.Kind() == arena.Dict {
			f.keyed = map[string]*Form{}
		}
		for _, item := range a.Items(v) {
			if f.keyed == nil {
				f.items = append(f.items, describe(item, depth+1))
				continue
			}
			key := Codec{Arena: a}
			key.appendValue(item, 0)
			f.keyed[string(key.plain)] = describe(a.Get(v, item), depth+2)
		}
		return f
	}
	form := describe(start, 0)
	if !slices.ContainsFunc(byDepth, func(f Form) bool { return f.list }) {
		return nil
	}
	return form
}

func (f *Form) at(i int) *Form {
	switch {
	case f == nil:
		return nil
	case i < len(f.items):
		return f.items[i]
	}
	return f.other
}

func (f *Form) under(key []byte) *Form {
	if f == nil {
		return nil
	}
	if known, ok := f.keyed[string(key)]; ok {
		return known
	}
	return f.entry
}

// finish returns a new tuple, or else a frozen list of its items.
func (f *Form) finish(a *arena.Arena, tuple value) value {
	if f == nil || !f.list {
		return tuple
	}
	list := a.ListOf(tuple)
	a.Freeze(list)
	return list
}
