package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/english"
)

// A list never equals a tuple, and in Starlark True does not equal 1. A comparison
// that fails only for that reason is a slip, which would hide a goal or a wall. The
// interpreter cannot be asked to report one, so it is given calls in place of the operators.

// These are names that no script can write.
const (
	equalName    = "=="
	containsName = "in"
)

func addComparisons(predeclared starlark.StringDict) {
	for name, test := range map[string]func(x, y starlark.Value) (bool, error){equalName: equal, containsName: contains} {
		predeclared[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			if holds, err := test(args[0], args[1]); err != nil || !holds {
				return starlark.MakeInt(0), err
			}
			return starlark.MakeInt(1), nil
		})
	}
}

// programOf resolves a file and compiles it for the interpreter, with x == y as "=="(x, y) == 1,
// and the like for !=, in and not in. It leaves the file's operators as they were written.
func programOf(file *syntax.File, predeclared starlark.StringDict) (*starlark.Program, error) {
	written := map[*syntax.BinaryExpr]syntax.BinaryExpr{}
	syntax.Walk(file, func(n syntax.Node) bool {
		if e, ok := n.(*syntax.BinaryExpr); ok && slices.Contains([]syntax.Token{syntax.EQL, syntax.NEQ, syntax.IN, syntax.NOT_IN}, e.Op) {
			written[e] = *e
		}
		return true
	})
	for e := range written {
		name, result := equalName, int64(0)
		if e.Op == syntax.IN || e.Op == syntax.NOT_IN {
			name = containsName
		}
		if e.Op == syntax.EQL || e.Op == syntax.IN {
			result = 1
		}
		e.X = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: e.OpPos, Name: name}, Lparen: e.OpPos, Args: []syntax.Expr{e.X, e.Y}, Rparen: e.OpPos}
		e.Op, e.Y = syntax.EQL, &syntax.Literal{Token: syntax.INT, TokenPos: e.OpPos, Value: result}
	}
	defer func() {
		for e, original := range written {
			*e = original
		}
	}()
	return starlark.FileProgram(file, predeclared.Has)
}

func equal(x, y starlark.Value) (bool, error) {
	if same, err := starlark.Equal(x, y); same || err != nil {
		return same, err
	}
	return false, slip(x, y)
}

func contains(item, container starlark.Value) (bool, error) {
	found, err := starlark.Binary(syntax.IN, item, container)
	if err != nil || found == starlark.True {
		return err == nil, err
	}
	switch container := container.(type) {
	case *starlark.List, starlark.Tuple:
		for member := range starlark.Elements(container.(starlark.Iterable)) {
			if err := slip(item, member); err != nil {
				return false, err
			}
		}
	case *starlark.Dict, *starlark.Set:
		for _, key := range []starlark.Value{retyped(item, "bool"), retyped(item, "int")} {
			if found, _ := starlark.Binary(syntax.IN, key, container); found == starlark.True {
				return false, slip(item, key)
			}
		}
	}
	return false, nil
}

// retyped returns a key with the booleans in it as 0 and 1, or the reverse.
func retyped(key starlark.Value, from string) starlark.Value {
	if tuple, ok := key.(starlark.Tuple); ok {
		items := make(starlark.Tuple, len(tuple))
		for i, item := range tuple {
			items[i] = retyped(item, from)
		}
		return items
	}
	if twin := twinOf(key); twin != nil && key.Type() == from {
		return twin
	}
	return key
}

// twinOf returns 1 for True and True for 1, the like for False and 0, and nil for anything else.
func twinOf(v starlark.Value) starlark.Value {
	switch v {
	case starlark.False:
		return starlark.MakeInt(0)
	case starlark.True:
		return starlark.MakeInt(1)
	}
	if x, isNumber := starlark.AsFloat(v); isNumber && (x == 0 || x == 1) {
		return starlark.Bool(x == 1)
	}
	return nil
}

// slip returns an error if two values that are not equal differ only in type.
func slip(x, y starlark.Value) error {
	var d typeDifference
	if !d.isAll(x, y, starlark.CompareLimit) {
		return nil
	}
	if d.boolean {
		return booleanSlip(x, y)
	}
	return fmt.Errorf("%s is not equal to %s, since a list never equals a tuple, and a state takes the types that start has: use list() or tuple()",
		english.Shorten(x.String()), english.Shorten(y.String()))
}

const booleanAdvice = "in Starlark True is not 1 and False is not 0: use int() or bool()"

func booleanSlip(x, y starlark.Value) error {
	return fmt.Errorf("%s is not equal to %s, since %s", english.Shorten(x.String()), english.Shorten(y.String()), booleanAdvice)
}

// A typeDifference is one of a list from a tuple, or of a boolean from a number.
type typeDifference struct{ boolean bool }

// isAll reports whether two values differ in no other way.
func (d *typeDifference) isAll(x, y starlark.Value, depth int) bool {
	switch x := x.(type) {
	case *starlark.List, starlark.Tuple:
		xs, _ := x.(starlark.Indexable)
		ys, _ := y.(starlark.Indexable)
		same := depth > 0 && isSequence(y) && xs.Len() == ys.Len()
		for i := 0; same && i < xs.Len(); i++ {
			same = d.isAll(xs.Index(i), ys.Index(i), depth-1)
		}
		return same
	case *starlark.Dict:
		other, same := y.(*starlark.Dict)
		if !same || depth == 0 || x.Len() != other.Len() {
			return false
		}
		for key, value := range x.Entries() {
			if theirs, found, _ := other.Get(key); !found || !d.isAll(value, theirs, depth-1) {
				return false
			}
		}
		return true
	}
	if same, _ := starlark.Equal(x, y); same {
		return true
	}
	twin := twinOf(x)
	if twin == nil {
		return false
	}
	d.boolean = true
	same, _ := starlark.Equal(twin, y)
	return same
}

func isSequence(v starlark.Value) bool { return v.Type() == "list" || v.Type() == "tuple" }
