package compile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/puzzles/script/internal/arena"
)

const testSteps = 200_000

// A trial is a script that both evaluators can run.
type trial struct {
	source  string
	globals starlark.StringDict
	program *Program
	machine *Machine
}

func newThread() *starlark.Thread {
	thread := &starlark.Thread{Print: func(*starlark.Thread, string) {}}
	thread.SetMaxExecutionSteps(testSteps)
	return thread
}

func newTrial(source string) (*trial, error) {
	dialect := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
	file, code, err := starlark.SourceProgramOptions(dialect, "a.star", source, func(string) bool { return false })
	if err != nil {
		return nil, err
	}
	globals, err := code.Init(newThread(), nil)
	if err != nil {
		return nil, err
	}
	globals.Freeze()
	program := New(file, globals)
	return &trial{source, globals, program, program.NewMachine(Options{MaxSteps: testSteps, Stopped: func() bool { return false }})}, nil
}

func mustTrial(t testing.TB, source string) *trial {
	t.Helper()
	tr, err := newTrial(source)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return tr
}

// compiled returns f's result as text.
func (tr *trial) compiled(args ...starlark.Value) (got string, declined error) {
	m := tr.machine
	declined = m.Try(1<<20, func() {
		copies := make([]value, len(args))
		for i, arg := range args {
			copies[i] = m.Borrow(arg, nil)
		}
		got = m.Export(m.Call(tr.program.Global("f"), copies...)).String()
	})
	return got, declined
}

// compare calls f both ways, and fails the test unless the compiled code agrees or declines.
// It returns the interpreter's error, and the reason for declining.
func (tr *trial) compare(t testing.TB, args ...starlark.Value) (failure, declined error) {
	t.Helper()
	m := tr.machine
	got, declined := tr.compiled(args...)
	if errors.Is(declined, arena.ErrFull) || declined != nil && strings.Contains(declined.Error(), "very l") {
		return declined, declined // the interpreter might fill the memory
	}
	thread := newThread()
	want, failure := starlark.Call(thread, tr.globals["f"], args, nil)
	switch {
	case declined != nil:
	case failure != nil:
		t.Fatalf("f%v gave %s, but must fail with %v, in\n%s", args, got, failure, tr.source)
	case got != want.String():
		t.Fatalf("f%v gave\n%s, want\n%s, in\n%s", args, got, want, tr.source)
	case m.Steps() < int64(thread.Steps):
		t.Fatalf("f%v counted %d steps, fewer than the interpreter's %d, in\n%s", args, m.Steps(), thread.Steps, tr.source)
	}
	return failure, declined
}

// script makes f of statements with semicolons between their lines, and tildes for indentation.
func script(body string) string {
	const globals = `
TABLE = {(r, c): [r * c, "cell %d,%d" % (r, c)] for r in range(9) for c in range(9)}
PRIMES, SPAN, LOOKUP = set([2, 3, 5, 7]), range(2, 20, 3), TABLE.get
def helper(a, b=2, *rest, c, d=[4], **more): return a, b, rest, c, d, more
def pair(a, b=2, c=3): return a, b, c
def adder(n): return lambda x, by=1: x + n * by
ADD3 = adder(3)
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
`
	return globals + "def f():\n " + strings.NewReplacer("; ", "\n ", "~", " ").Replace(body) + "\n"
}

var covered = []string{
	"return helper(1, c=3), helper(1, 5, 6, 7, c=0, e=9), helper(b=1, a=2, c=3, d=4), helper(1, c=4, *[2, 3])",
	"a = [1]; return pair(a.pop(), c=len(a)), pair(1, 2), pair(c=a.append(5), a=len(a)), [k for k, _ in TABLE.items()][-1]",
	"return fib(10), ADD3(4), ADD3(4, by=2), adder(2)(5), [g(1) for g in [adder(i) for i in range(3)]]",
	"return [g() for g in [lambda: i for i in range(3)]], [g() for g in [lambda i=i: i for i in range(3)]]",
	"seen = []; def visit(n):; ~if n < 9 and n not in seen:; ~~seen.append(n); ~~visit(2 * n); ~~visit(n + 1); visit(1); return seen",
	"def even(n): return n == 0 or odd(n - 1); def odd(n): return n != 0 and even(n - 1); return even(9), odd(9)",
	"return TABLE[3, 4], LOOKUP((8, 8)), LOOKUP(9), 5 in PRIMES, 8 in SPAN, 9 in SPAN, list(SPAN[::-1]), TABLE.get((1.0, 2))",
	"a = [1, 2]; b = a; b += [3]; c = a + [4]; a[0], a[1] = a[1], a[0]; return a, b, c",
	"a = [[0] * 2] * 2; a[0][1] = 5; a[1][0] += 1; return a",
	"a = [1, 2]; a[1], a[0] = a; i = 0; i, a[i] = 1, 7; return a",
	"a = [3, 1]; for i, x in enumerate(a):; ~a.append(x + i); return a",
	"queue, out = [1], []; while queue:; ~n = queue.pop(0); ~out.append(n); ~if n < 20: queue += [2 * n, 2 * n + 1]; return out",
	"d = {i: i for i in range(40)}; for i in range(0, 40, 3): d.pop(i); d[3] = 0; d[4] = 9; return d, len(d), d.popitem(), d.values()",
	"s = set(range(30)); out = []; while s:; ~out.append(s.pop()); ~s.discard(out[-1] + 2); return out",
	"d = {'a': 1}; e = d; e |= {'b': 2}; d.update([('c', 3)], z=0); return d, dict(d, a=5), {1: 1} | {1.0: 2}",
	"return {'m%d' % (i // 2): i for i in range(6)}, {'%d%d' % p: p for p in [(1, 11), (11, 1)]}",
	"w = ['pear', 'fig', 'apricot pie', 'yam']; return sorted(w, key=len), sorted(w, key=len, reverse=True), max(w, key=len), min(w, key=lambda s: s[-1])",
	"d = {'a': 2, 'b': 1}; return sorted(d, key=d.get), sorted([(i * 7 % 5, i) for i in range(50)], key=lambda p: p[0], reverse=True)",
	"return '{} to {}'.format(1, 'b'), '{1}{0}'.format((1, 2), [3]), '{x}'.format(x=1), '%s %r %d%%' % ('a', 'b', 2.5), '%s' % ((1, 'a'),)",
	"b = 1 << 63 | 5; return b & -b, b >> 60, b * b % 1009, b in set([b]), (b + 1) - b, float(b), -(1 << 62) // -1",
	"for i in range(1000000000):; ~if i > 3: break; for j in 'ab'.elems():; ~if j == 'a': continue; ~return i, j",
	"if len(PRIMES) > 9:; ~x = 1; elif PRIMES:; ~x = 2; return x, [y for y in range(3) if y for z in range(y)]",
	"return list(zip(*[(1, 2), (3, 4)])), max(*[1, 2]), 0 or None or 'x', 1 and [], -7 // 2, -7 % 2, 7 / 2, 1e300 * 1e300",
}

func TestUsualCodeIsCompiled(t *testing.T) {
	for _, body := range covered {
		if failure, declined := mustTrial(t, script(body)).compare(t); failure != nil || declined != nil {
			t.Errorf("%s: failed with %v, and declined with %v", body, failure, declined)
		}
	}
}

var failing = []string{
	"a = [1]; for x in a: a.append(x)",
	"d = {1: 1}; return [d.pop(k) for k in d]",
	"a = [2, 1]; return sorted(a, key=lambda x: a.pop())",
	"a = [2, 1]; return max(a, key=lambda x: a.append(1))",
	"s = set([1]); s.update(s)",
	"TABLE[0, 0].append(1)",
	"PRIMES.add(2)",
	"helper(1, c=1)[4].append(5)",
	"if not PRIMES: x = 1; return x",
	"for x in []: pass; return x",
	"def g(): return y; g(); y = 1",
	"return {1: 2, 1.0: 3}",
	"return {'%d' % 'a': 1}",
	"return pair(b=1)", "return pair(1, a=1)", "return helper(1)", "return helper(1, 2, a=1, c=1)", "return fib(1, 2)", "return fib(m=1)",
	"a, b = 1, 2, 3",
	"t = 1; for _ in range(12): t = (t,); return t == t",
	"a = []; a.append(a); return a == a",
	"while True: pass",
	"return [].push",
}

func TestFailuresAreDeclined(t *testing.T) {
	for _, body := range failing {
		if failure, _ := mustTrial(t, script(body)).compare(t); failure == nil {
			t.Errorf("%s did not fail", body)
		}
	}
}

func TestTracingFindsTheLine(t *testing.T) {
	tr := mustTrial(t, "def g(x):\n  return [\n    print(x),\n  ]\ndef f():\n  y = 1\n  return g(y)")
	m := tr.program.NewMachine(Options{MaxSteps: testSteps, Traced: true})
	err := m.Try(1<<10, func() { m.Call(tr.program.Global("f")) })
	if got := fmt.Sprint(m.Line(), ": ", err); got != "3: print" {
		t.Errorf("got %s", got)
	}
}

func TestLongCallsCanBeStopped(t *testing.T) {
	tr := mustTrial(t, script("while True: pass"))
	m := tr.program.NewMachine(Options{MaxSteps: 1 << 62, Stopped: func() bool { return true }})
	if err := m.Try(1<<10, func() { m.Call(tr.program.Global("f")) }); err == nil || m.Steps() > 2*stride {
		t.Errorf("got %v after %d steps", err, m.Steps())
	}
}

func FuzzCompiledCodeAgrees(f *testing.F) {
	for _, body := range append(failing, covered...) {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		// Only indented text is sure to be inside f, and so to wait until the compiled code has judged its size.
		tr, err := newTrial(script(strings.NewReplacer("\n", "", "\r", "").Replace(body)))
		if err != nil || len(body) > 500 {
			return
		}
		if _, declined := tr.compiled(); declined == nil {
			_, _ = tr.compare(t)
		}
	})
}
