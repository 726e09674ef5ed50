package compile

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// grammar gives the forms of each type of expression, in which <type> stands for
// another. Those before the bar hold no more, and end the recursion.
var grammar = map[string]string{
	"int": "i; j; 0; 1; 2; -3; 17; len(xs) | <int> + <int>; <int> - <int>; <int> * <int>; <int> // 3; <int> % 5; <int> // (<int> or 1); " +
		"<int> & <int>; <int> ^ <int>; <int> << <int> % 70; <int> >> <int> % 9; -<int>; abs(<int>); min(<int>, <int>); max(<list> + [0]); " +
		"len(<string>); len(<set>); len(<dict>); <pair>[<int> % 2]; (<list> + [1])[-1]; <dict>.get(<key>, <int>); int(<bool>); int(<float>); " +
		"<int> if <bool> else <int>; <string>.find(<string>); <string>.count('a'); scale(<int>); scale(by=<int>, x=<int>); " +
		"(lambda k: k + <int>)(<int>); total(<list>); inner(<int>); push(xs, <int>); min(<list> + [2], key=lambda j: <int>); <int> or <int>",
	"float": "0.5; 2.0; -1.25 | <int> / 4; <float> * <float>; <int> + <float>; <float> - <int>; <float> // 2; float(<int>)",
	"bool": "True; False; i < j | <int> < <int>; <int> >= <float>; <int> == <int>; <key> == <key>; <pair> <= <pair>; <string> > <string>; <list> != <list>; " +
		"<int> in <list>; <key> not in <dict>; <key> in <set>; <string> in <string>; not <bool>; <bool> and <bool>; <bool> or <bool>; <set> <= <set>; " +
		"any([<bool> for i in <list>]); all(<list>); <string>.startswith(<string>); <dict> == <dict>; <pair> in [<pair>, p]; <int> in range(-2, 9, 2)",
	"string": "s; ''; 'a'; 'abc'; 'a b,c d'; 'a longer text' | <string> + <string>; <string>[<small>:]; <string>[<small>:<small>]; <string>[::-1]; <string> * 2; " +
		"str(<key>); str(<list>); '%d:%s' % (<int>, <key>); '{}-{}'.format(<string>, <int>); <string>.upper(); <string>.strip(); <string>.title(); " +
		"<string>.replace('a', <string>); ','.join([<string> for j in <list>]); <string>.split(' ')[0]; (<string> + 'z')[0]; ''.join(sorted(<string>.elems()))",
	"pair": "p; (0, 1); (i, j) | (<int>, <int>); <pair>[::-1]; <pair>[:1] + <pair>[1:]; tuple((<list> + [1, 2])[:2]); max(<pair>, <pair>)",
	"list": "xs; ys; []; [3, 1, 2]; [i, j] | [<int>, <int>]; <list> + <list>; <list>[<small>:]; <list>[::2]; <list>[<small>:<small>:-1]; sorted(<list>); " +
		"sorted(<list>, key=lambda i: <int>, reverse=<bool>); reversed(<list>); list(<pair>); list(range(<small>, <small>)); <dict>.values(); " +
		"[<int> for i in <list> if <bool>]; [<int> for i, j in enumerate(<list>)]; [<int> for p in zip(<list>, <list>) for j in p]; [<int>] * 2",
	"dict":  "d; {}; {1: 2, 'a': 3}; GRID | {<key>: <int>}; {<key>: <int> for i in <list>}; dict(<dict>); dict(zip(<list>, <list>)); dict(<dict>, a=<int>)",
	"set":   "u; set(); set([1, 2]) | set(<list>); set(<dict>); set([<key>, <key>]); <set> - <set>; <set> & <set>; <set> ^ <set>; <set>.union(<list>)",
	"key":   "i; s; p; None | <int>; <string>; <pair>; <bool>; <float>; (<key>, <key>)",
	"small": "0; 1; -1; 2; -2; 5 | <int> % 7 - 3",
	"statement": "i += 1; xs.append(i); ys = xs; pass | i = <int>; j -= <int>; s = <string>; s += <string>; p = <pair>; i, j = <pair>; i, j = <int>, <int>; " +
		"xs = <list>; ys += <list>[:3]; xs.insert(<small>, <int>); xs.extend(<pair>); if xs: xs[<int> % len(xs)] += <int>; if ys: i = ys.pop(<int> % len(ys)); " +
		"d = dict(<dict>); d[<key>] = <int>; d.pop(<key>, 0); d.setdefault(<key>, <int>); d.update(<dict>); u = <set>; u.add(<key>); u.discard(<key>); " +
		"log.append((<key>, <list>, <set>, <dict>)); if <bool> and <bool> and <bool>: return <key>, log",
}

var (
	placeholder = regexp.MustCompile(`<[a-z]+>`)
	blocks      = []string{"if <bool>:", "for j in <list>[:4]:", "for i in range(<small>, 4):", "for p in zip(xs, ys)[:3]:", "for j in ys:"}
)

type generator struct{ *rand.Rand }

func (g generator) form(kind string, depth int) string {
	leaves, branches, _ := strings.Cut(grammar[kind], " | ")
	forms := strings.Split(branches, "; ")
	if depth <= 0 || g.IntN(5) == 0 {
		forms = strings.Split(leaves, "; ")
	}
	return g.expand(forms[g.IntN(len(forms))], depth-1)
}

func (g generator) expand(form string, depth int) string {
	return placeholder.ReplaceAllStringFunc(form, func(kind string) string {
		if g.IntN(400) == 0 {
			kind = "<key>" // likely a mistake, which both must refuse
		}
		return "(" + g.form(strings.Trim(kind, "<>"), depth) + ")"
	})
}

func (g generator) block(out *strings.Builder, indent int, inLoop bool) {
	margin := strings.Repeat(" ", indent)
	for range 1 + g.IntN(7-2*indent) {
		switch head := blocks[g.IntN(len(blocks))]; {
		case indent < 3 && g.IntN(3) == 0:
			fmt.Fprintln(out, margin+g.expand(head, 2))
			g.block(out, indent+1, inLoop || head != blocks[0])
			if head == blocks[0] {
				fmt.Fprintln(out, margin+"else:")
				g.block(out, indent+1, inLoop)
			}
		case inLoop && g.IntN(6) == 0:
			fmt.Fprintln(out, margin+g.expand("if <bool>: ", 2)+[]string{"break", "continue"}[g.IntN(2)])
		default:
			fmt.Fprintln(out, margin+g.form("statement", 4))
		}
	}
}

func generate(seed uint64) string {
	var out strings.Builder
	out.WriteString(`GRID = {(r, c): r - c for r in range(4) for c in range(4)}
def scale(x, by=2): return x * by
def total(xs): return xs[0] + total(xs[1:]) if xs else 0
def push(xs, x):
 xs.append(x)
 return len(xs)
def f():
 i, j, s, p, xs, ys, d, u, log = 1, 4, "abcdefg", (2, 3), [5, 6], [], {}, set(), []
`)
	// Variables that a closure captures are kept in another way.
	out.WriteString([]string{" def inner(k): return k + i + len(s)\n", " inner = abs\n"}[seed%2])
	generator{rand.New(rand.NewPCG(seed, 0))}.block(&out, 1, false)
	return out.String() + " return i, j, s, p, xs, ys, d, u, log\n"
}

func TestGeneratedProgramsAgree(t *testing.T) {
	programs, valid, compiled := uint64(3000), 0, 0
	if testing.Short() {
		programs = 200
	}
	for seed := range programs {
		tr := mustTrial(t, generate(seed))
		failure, declined := tr.compare(t)
		if failure == nil {
			valid++
		}
		if _, again := tr.compare(t); declined == nil && again == nil { // a machine is reused
			compiled++
		}
	}
	t.Logf("%d programs, %d valid, %d compiled", programs, valid, compiled)
	if valid < int(programs)/2 || 100*compiled < 98*valid {
		t.Errorf("of %d programs, only %d were valid and %d compiled", programs, valid, compiled)
	}
}

func FuzzGeneratedProgramsAgree(f *testing.F) {
	f.Add(uint64(1) << 32)
	f.Fuzz(func(t *testing.T, seed uint64) { _, _ = mustTrial(t, generate(seed)).compare(t) })
}
