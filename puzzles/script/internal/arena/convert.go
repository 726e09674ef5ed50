package arena

import (
	"math"

	"go.starlark.net/starlark"
)

// An Importer copies the interpreter's values into an arena.
type Importer struct {
	*Arena
	// Frozen says that the copies must not change.
	Frozen bool
	// Callable, if set, copies functions and built-ins, which are otherwise Foreign.
	Callable func(starlark.Callable) Value

	copies map[starlark.Value]Value // of lists, dicts and sets, which may contain themselves
}

// Import returns a copy of v.
func (im *Importer) Import(v starlark.Value) Value {
	switch v := v.(type) {
	case starlark.NoneType:
		return None
	case starlark.Bool:
		return Truth(bool(v))
	case starlark.Int:
		if n, ok := v.Int64(); ok && Fits(n) {
			return Value(n) << 1
		}
		return im.box(Big, v)
	case starlark.Float:
		return im.NewFloat(float64(v))
	case starlark.String:
		im.Scratch = append(im.Scratch[:0], v...)
		return im.String(im.Scratch)
	case starlark.Tuple:
		return im.items(Tuple, v)
	case *starlark.List, *starlark.Dict, *starlark.Set:
		return im.container(v)
	case starlark.Callable:
		if im.Callable != nil {
			return im.Callable(v)
		}
	case starlark.Indexable:
		if v.Type() == "range" && isModest(v) {
			return im.items(Range, v)
		}
		if v.Type() == "string.elems" {
			return im.items(View, v)
		}
	}
	return im.box(Foreign, v)
}

// isModest reports whether a range is short enough to list, and its items have 32 bits.
func isModest(r starlark.Indexable) bool {
	const longest = 1 << 20
	small := func(i int) bool {
		x, _ := starlark.AsFloat(r.Index(i))
		return math.Abs(x) <= math.MaxInt32
	}
	return r.Len() == 0 || 0 < r.Len() && r.Len() <= longest && small(0) && small(r.Len()-1)
}

func (im *Importer) items(kind Kind, sequence starlark.Indexable) Value {
	v, items := im.Make(kind, sequence.Len())
	for i := range items {
		items[i] = im.Import(sequence.Index(i))
	}
	return v
}

// isLeaf reports whether a list is a few numbers or strings, and so is cheaper to copy again than to remember.
func isLeaf(list *starlark.List) bool {
	const few = 8
	for i := range min(list.Len(), few) {
		switch list.Index(i).(type) {
		case starlark.Int, starlark.String:
		default:
			return false
		}
	}
	return list.Len() <= few
}

func (im *Importer) container(v starlark.Value) Value {
	if list, ok := v.(*starlark.List); ok && im.Frozen && isLeaf(list) {
		leaf := im.ListOf(im.items(Tuple, list))
		im.Freeze(leaf)
		return leaf
	}
	if known, ok := im.copies[v]; ok {
		return known
	}
	if im.copies == nil {
		im.copies = map[starlark.Value]Value{}
	}
	switch v := v.(type) {
	case *starlark.List:
		tuple, items := im.Make(Tuple, v.Len())
		im.copies[v] = im.ListOf(tuple)
		for i := range items {
			items[i] = im.Import(v.Index(i))
		}
	case *starlark.Dict:
		dict := im.NewTable(Dict, v.Len())
		im.copies[v] = dict
		for key, value := range v.Entries() {
			im.put(dict, im.Import(key), im.Import(value))
		}
	case *starlark.Set:
		set := im.NewTable(Set, v.Len())
		im.copies[v] = set
		for key := range v.Elements() {
			im.put(set, im.Import(key), None)
		}
	}
	if im.Frozen {
		im.Freeze(im.copies[v])
	}
	return im.copies[v]
}

func (im *Importer) put(table, key, value Value) {
	im.lenient = true
	im.PutNew(table, key, value)
	im.lenient = false
}

// Borrow takes the result of one of the interpreter's own operations.
func (a *Arena) Borrow(v starlark.Value, err error) Value {
	if err != nil {
		Decline(err.Error())
	}
	im := Importer{Arena: a}
	return im.Import(v)
}

// Export returns a copy of plain data for the interpreter.
func (a *Arena) Export(v Value) starlark.Value {
	budget := mostInScratch
	return a.export(v, 0, &budget)
}

// export counts depth and size, since a list may contain itself, or another many times over.
func (a *Arena) export(v Value, depth int, budget *int) starlark.Value {
	const deepest = 100
	*budget--
	if depth > deepest || *budget < 0 {
		Decline("a very large or deep value")
	}
	if v.IsInt() {
		return starlark.MakeInt64(v.Int64())
	}
	switch v.Kind() {
	case kindNone:
		return starlark.None
	case Bool:
		return starlark.Bool(v == True)
	case Short, Long:
		return starlark.String(a.Text(v))
	case Float:
		return starlark.Float(a.float(v))
	case Big:
		return a.unbox(v)
	case Tuple:
		return a.exportAll(a.Items(v), depth, budget)
	case List:
		return starlark.NewList(a.exportAll(a.Items(v), depth, budget))
	case Set:
		set := starlark.NewSet(a.Len(v))
		for _, key := range a.exportAll(a.Items(v), depth, budget) {
			_ = set.Insert(key) // it was a key before
		}
		return set
	case Dict:
		dict, values := starlark.NewDict(a.Len(v)), a.exportAll(a.Values(v), depth, budget)
		for i, key := range a.exportAll(a.Items(v), depth, budget) {
			_ = dict.SetKey(key, values[i]) // it was a key before
		}
		return dict
	}
	panic(DeclinedError("this use of a " + a.Type(v)))
}

func (a *Arena) exportAll(items []Value, depth int, budget *int) starlark.Tuple {
	copies := make(starlark.Tuple, len(items))
	for i, item := range items {
		copies[i] = a.export(item, depth+1, budget)
	}
	return copies
}

var typeNames = [...]string{
	kindNone: "NoneType", Bool: "bool", Short: "string", Long: "string", Float: "float", Big: "int",
	Tuple: "tuple", List: "list", Dict: "dict", Set: "set", Range: "range", View: "string.elems",
	Function: "function", Builtin: "builtin_function_or_method",
}

// Type is Starlark's type, except that all views of a string have one name.
func (a *Arena) Type(v Value) string {
	switch {
	case v.IsInt():
		return "int"
	case v.Kind() == Foreign:
		return a.unbox(v).Type()
	}
	return typeNames[v.Kind()]
}
