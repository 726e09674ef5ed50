package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

var operands = []string{
	"None", "True", "False", "0", "1", "-1", "2", "-3", "7", "62", "97", "1 << 31", "(1 << 62) - 1", "-(1 << 62)", "1 << 62", "(1 << 53) + 1",
	"0.0", "1.0", "-2.5", "float(1 << 53)", "float(1 << 62)", "float('nan')", "float('inf')",
	"''", "'a'", "'B'", "'7'", "'ab'", "' a,b '", "'abcabca'", "'abcabcab'", "'é%d {}'", "'a\\x00'", "'\\x00'", "'0123456789abcdef7'",
	"()", "(1,)", "(1, 2)", "(1.0, 2)", "('a', 'b')", "((1, 2), ('a', [3]))", "((1, 2), (1.0, 2), 1)",
	"[]", "[2, 1, 7]", "['b', 'a']", "[(1, 2)]", "list(range(12))",
	"{}", "{1: 2, 'a': [3]}", "{(1, 2): 0}", "set()", "set([1, 2])", "set([7, 2, 1])", "set(range(12))",
	"range(0)", "range(7, -4, -2)", "'ab'.elems()", "b'a'",
}

// fewOperands serve as third and fourth arguments.
var fewOperands = []string{"None", "0", "1", "-1", "-2", "3", "99", "-99", "'b'"}

// operations returns every operator, built-in and method, applied to up to four of a, b, c and d.
func operations() (byArity [5][]string) {
	byArity[1] = strings.Split("-a|+a|~a|not a|1 if a else 2|[x for x in a]|'%d' % a|'<%s>' % a|'%s%s' % a|'{}'.format(a)|a == 'a'|a != None|a == 1|a[::-1]", "|")
	for _, op := range strings.Split("+,-,*,/,//,%,&,|,^,<<,>>,==,!=,<,<=,>,>=,in,not in,and,or", ",") {
		byArity[2] = append(byArity[2], "a "+op+" b")
	}
	byArity[2] = append(byArity[2], "a[:b] + (0,) + a[b:]", "a[:b] + (0,) + a[b + 1:]", "a[:1] + (0,) + b[2:]", "a[b] == 1", "a[b] != 'a'",
		"a[b]", "a[b:]", "a[:b]", "a[::b]", "{a: 1, b: 2}", "[a] < [b]", "(0, a) == (0, b)", "sorted([a, b])",
		"augment(a, b, '+')", "augment(a, b, '|')", "augment(a, b, '*')", "[i for i in range(b % 99, 9, a)]", "sorted(a, reverse=b)")
	byArity[3] = []string{"a[b:c]", "assign(a, b, c)"}
	byArity[4] = []string{"a[d:c:b]"}
	var methods []string
	for _, model := range []starlark.HasAttrs{starlark.String(""), new(starlark.List), new(starlark.Dict), new(starlark.Set)} {
		methods = append(methods, model.AttrNames()...)
	}
	slices.Sort(methods)
	for n, args := range []string{"", "b", "b, c"} {
		for _, name := range slices.Compact(slices.Clone(methods)) {
			if n > 0 || name != "difference" && name != "intersection" && !strings.HasPrefix(name, "issu") && name != "symmetric_difference" {
				byArity[n+1] = append(byArity[n+1], fmt.Sprintf("plain(a.%s(%s))", name, args)) // the interpreter panics on the rest
			}
		}
		for _, name := range slices.Sorted(maps.Keys(builtins)) {
			byArity[n+1] = append(byArity[n+1], fmt.Sprintf("plain(%s(a, %s))", name, args))
		}
	}
	return byArity
}

const operationHelpers = `
def plain(v): return list(v[:20]) if type(v) == "range" else v
def assign(a, b, c): a[b] = c
def augment(a, b, op):
    if op == "+": a += b
    elif op == "|": a |= b
    else: a *= b
    return a
`

// Each operation meets each kind of operand. The result includes the operand that it might have changed.
func TestOperationsAgree(t *testing.T) {
	tried, agreed := 0, 0
	values := func(sources []string) (fresh []func() starlark.Value) {
		for _, source := range sources {
			maker, err := starlark.ExprFuncOptions(&syntax.FileOptions{Set: true}, "operand", source, nil)
			if err != nil {
				t.Fatal(err)
			}
			fresh = append(fresh, func() starlark.Value {
				v, _ := starlark.Call(newThread(), maker, nil, nil)
				return v
			})
		}
		return fresh
	}
	all, few := values(operands), values(fewOperands)
	for arity, list := range operations() {
		for _, operation := range list {
			tr := mustTrial(t, fmt.Sprintf("%sdef f(%s): return %s, a if type(a) in ('list', 'dict', 'set') else 0",
				operationHelpers, "a, b, c, d"[:3*arity-2], operation))
			pools := [][]func() starlark.Value{all, all, few, few}[:arity]
			for i, picks := range combinations(pools) {
				if arity > 2 && i%7 != 0 || arity > 1 && testing.Short() && i%11 != 0 {
					continue
				}
				args := make([]starlark.Value, arity)
				for i, pick := range picks {
					args[i] = pick()
				}
				if failure, declined := tr.compare(t, args...); failure == nil {
					tried++
					if declined == nil {
						agreed++
					}
				}
			}
		}
	}
	t.Logf("%d of %d valid operations were compiled", agreed, tried)
	if 10*agreed < 8*tried {
		t.Errorf("only %d of %d valid operations were compiled", agreed, tried)
	}
}

func combinations[T any](pools [][]T) [][]T {
	if len(pools) == 0 {
		return [][]T{nil}
	}
	var all [][]T
	for _, rest := range combinations(pools[1:]) {
		for _, first := range pools[0] {
			all = append(all, append([]T{first}, rest...))
		}
	}
	return all
}
