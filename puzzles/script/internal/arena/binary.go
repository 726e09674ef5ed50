package arena

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Binary applies one of Starlark's arithmetic or bitwise operators.
func (a *Arena) Binary(op syntax.Token, x, y Value) Value {
	switch {
	case x.isNumber() && y.isNumber():
		return a.arithmetic(op, x, y)
	case op == syntax.PLUS:
		return a.Add(x, y)
	case op == syntax.STAR && y.IsInt():
		return a.repeat(x, y.Int())
	case op == syntax.STAR:
		return a.repeat(y, x.Int())
	case op == syntax.PERCENT && x.IsString():
		return a.Borrow(starlark.Binary(op, a.Export(x), a.Export(y)))
	case x.Kind() == Set && y.Kind() == Set:
		return a.Combine(op, x, a.Items(y))
	case op == syntax.PIPE && x.Kind() == Dict && y.Kind() == Dict:
		union := a.Clone(x)
		a.Update(union, y)
		return union
	}
	panic(DeclinedError("this operator on these types"))
}

// Add is Starlark's +.
func (a *Arena) Add(x, y Value) Value {
	switch {
	case x.Kind() == Tuple && y.Kind() == Tuple:
		return a.joinTuples(x, y)
	case x.IsString() && y.IsString():
		return a.joinStrings(x, y)
	case x.Kind() == List && y.Kind() == List:
		return a.ListOf(a.joinTuples(*a.Word(x), *a.Word(y)))
	case x.isNumber() && y.isNumber():
		return a.arithmetic(syntax.PLUS, x, y)
	}
	panic(DeclinedError("+ on these types"))
}

func (a *Arena) joinTuples(x, y Value) Value {
	v, items := a.Make(Tuple, x.length()+y.length())
	copyWords(items, a.Words(x))
	copyWords(items[x.length():], a.Words(y))
	return v
}

// Augment is the operator of an assignment such as +=, which changes a list or dict in place.
func (a *Arena) Augment(op syntax.Token, x, y Value) Value {
	switch {
	case op == syntax.PLUS && x.Kind() == List:
		a.Extend(x, a.Items(y))
	case op == syntax.PIPE && x.Kind() == Dict && y.Kind() == Dict:
		a.Update(x, y)
	default:
		return a.Binary(op, x, y)
	}
	return x
}

func (a *Arena) repeat(x Value, times int) Value {
	n := a.Len(x)
	if int64(n)*int64(times) > mostInScratch {
		Decline("a very long repetition")
	}
	total := n * max(times, 0)
	switch x.Kind() {
	case Short, Long:
		a.Scratch = a.Scratch[:0]
		for len(a.Scratch) < total {
			a.Scratch = a.AppendText(a.Scratch, x)
		}
		return a.String(a.Scratch)
	case Tuple, List:
		v, items := a.Make(Tuple, total)
		for done := copy(items, a.Items(x)); done < total; {
			done += copy(items[done:], items[:done])
		}
		return a.like(x, v)
	}
	panic(DeclinedError("* on these types"))
}

// like returns a new tuple as a value of the model's kind.
func (a *Arena) like(model, tuple Value) Value {
	if model.Kind() == List {
		return a.ListOf(tuple)
	}
	return tuple.As(model.Kind())
}

// Combine returns a set's union (|), intersection (&), difference (-) or symmetric difference (^) with some items.
func (a *Arena) Combine(op syntax.Token, set Value, items []Value) Value {
	var result Value
	switch op {
	case syntax.AMP:
		result = a.NewTable(Set, min(len(items), a.Len(set)))
	case syntax.PIPE, syntax.MINUS, syntax.CIRCUMFLEX:
		result = a.Clone(set)
	default:
		Decline("this operator on sets")
	}
	for _, item := range items {
		switch {
		case op == syntax.MINUS:
			a.Delete(result, item)
		case op == syntax.PIPE,
			op == syntax.AMP && a.Get(set, item) != Unset,
			op == syntax.CIRCUMFLEX && a.Delete(result, item) == Unset:
			a.Put(result, item, None)
		}
	}
	return result
}

// Update puts into a dict the entries of another, or a sequence of pairs.
func (a *Arena) Update(dict, from Value) {
	a.changing(dict, Dict)
	if from.Kind() == Dict {
		values := a.Values(from)
		for i, key := range a.Items(from) {
			a.Put(dict, key, values[i])
		}
		return
	}
	for _, pair := range a.Items(from) {
		if pair.Kind() != Tuple && pair.Kind() != List || a.Len(pair) != 2 {
			Decline("an entry that is not a pair")
		}
		items := a.Items(pair)
		a.Put(dict, items[0], items[1])
	}
}
