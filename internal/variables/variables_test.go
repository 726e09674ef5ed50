package variables

import (
	"fmt"
	"strings"
	"testing"
)

func TestChanges(t *testing.T) {
	for _, c := range [][3]string{
		{"p0=T p1=T p2=T", "p0=T p1=H p2=T", "p1: T → H"},
		{"/\\ x = 0\n/\\ q = <<>>\n/\\ y = 0", "/\\ x = 1\n/\\ q = <<[id |-> 1, n |-> 2]>>\n/\\ y = 0", "x: 0 → 1; q: <<>> → <<[id |-> 1, n |-> 2]>>"},
		{"/\\ pc = (a :> \"x = 1\" @@ b :> \"l\")\n/\\ n = 1", "/\\ pc = (a :> \"x = 1\" @@ b :> \"l\")\n/\\ n = 2", "n: 1 → 2"},
		{`{"door": "shut", "key": 0}`, `{"door": "open", "key": 0}`, `door: "shut" → "open"`},
		{"State { big: 0, small: 3 }", "State { big: 3, small: 0 }", "big: 0 → 3; small: 3 → 0"},
		{"flag[0]=1 & flag[1]=0", "flag[0]=1 & flag[1]=1", "flag[1]: 0 → 1"},
		{"a=1, b=2", "a=1, c=3", "c: ∅ → 3; b: 2 → ∅"},
		{"(0, (1, 2), True)", "(0, (1, 3), True)", "[1]: (1, 2) → (1, 3)"},
		{"(0, 3)", "(3, 0)", ""},
		{"(1, 2) or (3, 4, 5)", "(1, 2) or (3, 4, 6)", ""},
		{"Arad", "Sibiu", ""},
		{"x=1", "x=2", ""},
		{"", "", ""},
	} {
		var list []string
		for _, change := range Changes(c[0], c[1]) {
			list = append(list, change.String())
		}
		if got := strings.Join(list, "; "); got != c[2] {
			t.Errorf("from %q to %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestSplit(t *testing.T) {
	for label, want := range map[string]string{
		"/\\ x = 0\n/\\ q = <<1, 2>>":                           "[{x 0} {q <<1, 2>>}]",
		"pc = (a :> {1, 2} @@ b :> 3), m = [to |-> a, n |-> 1]": "[{pc[a] {1, 2}} {pc[b] 3} {m.to a} {m.n 1}]",
		"a = (1 + 2), b = [1, 2]":                               "[{a (1 + 2)} {b [1, 2]}]",
		"Busy(x=1, y=2)":                                        "[{ Busy} {x 1} {y 2}]",
		"at rest x=1 y=2":                                       "[{ at rest} {x 1} {y 2}]",
		"x=1 x=2":                                               "[]",
		"x=1":                                                   "[]",
		"(1, 2, 3)":                                             "[]",
	} {
		if got := fmt.Sprint(Split(label)); got != want {
			t.Errorf("%q: got %s, want %s", label, got, want)
		}
	}
}

func TestDelimitersGoOnlyIfAllValuesHaveThem(t *testing.T) {
	for _, c := range [][3]string{
		{`"up"`, `"down"`, "up"}, {`"1"`, "1", `"1"`}, {`"a"`, `""`, `"a"`}, {"{a, <<1, 2>>}", "{}", "a|<<1, 2>>"},
		{"{a}", "a", "{a}"}, {"<<1, 2>>", "<<>>", "1|2"}, {"<<<<1>>, <<2>>>>", "<<>>", "<<1>>|<<2>>"}, {"{a} - {b}", "{}", "{a} - {b}"},
	} {
		if got := strings.Join(TypeOf(c[:2]).Items(c[0]), "|"); got != c[2] {
			t.Errorf("%s beside %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAbridge(t *testing.T) {
	for _, c := range [][3]string{
		{"a=1 b=2 c=3", "a=1 b=5 c=3", "b = 5"},
		{"f=(m1 :> 0 @@ m2 :> 0 @@ m3 :> 0) n=1", "f=(m1 :> 0 @@ m2 :> 7 @@ m3 :> 0) n=2", "n = 2\nf = … m2 :> 7 …"},
		{"a=0 b=0 c=0 d=0 e=0 f=0", "a=1 b=1 c=1 d=1 e=1 f=1", "a = 1\nb = 1\nc = 1\nd = 1\nand 2 more"},
		{"it was a dark and stormy night", "it was a dark and quiet night", "… dark and quiet …"},
		{"a=1 b=2", "a=1 b=2", "a=1 b=2"},
	} {
		if got := Abridge(c[0], c[1]); got != c[2] {
			t.Errorf("from %q to %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func FuzzLabels(f *testing.F) {
	f.Add("/\\ x = 0\n/\\ q = <<>>", "/\\ x = 1\n/\\ q = <<[id |-> 1]>>")
	f.Add(`{"door": "shut", "key": 0}`, "(0, (1, 3), True)")
	f.Fuzz(func(t *testing.T, before, after string) {
		Split(before)
		if same := Changes(before, before); len(same) > 0 {
			t.Errorf("%q differs from itself by %v", before, same)
		}
		if changes := Changes(before, after); len(changes) > 0 && Abridge(before, after) == "" {
			t.Errorf("nothing is said of %v", changes)
		}
	})
}
