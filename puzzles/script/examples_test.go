package script

import (
	"bytes"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/stategraph"
)

type word = [1]uint64

func mustLoad(t testing.TB, source string, o Options) (runner[word], puzzles.Rules[word]) {
	t.Helper()
	s, err := load(t.Context(), "a.star", strings.NewReader(source), o)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := runner[word]{script: s}.rules()
	if err != nil {
		t.Fatal(err)
	}
	return runner[word]{script: s}, rules
}

func example(t testing.TB, name string) string {
	t.Helper()
	source, err := fs.ReadFile(Examples(), name+".star")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestExamples(t *testing.T) {
	for name, want := range map[string]float64{"jugs": 6, "wolf": 7, "missionaries": 11, "lights": 5, "pancakes": 4, "bridge": 17, "cube": 7, "sokoban": 7} {
		_, rules := mustLoad(t, example(t, name), Options{})
		puzzletest.Check(t, rules)
		if path, err := stategraph.Solve(t.Context(), rules.Space, stategraph.Limits{}); err != nil || path.Cost != want || len(rules.Notes) > 0 {
			t.Errorf("%s: got a cost of %v, %v and %v; want %v", name, path.Cost, err, rules.Notes, want)
		}
	}
}

func TestModelsHoldUntilTheyAreBroken(t *testing.T) {
	for _, test := range []struct{ name, setting, value, want string }{
		{"commit", "workers", "3", "holds in all 288 states; holds in all 288 states"}, // as published
		{"commit", "hasty", "True", "violated after 5 moves; holds in all 498 states"},
		{"peterson", "lock", "polite", "holds in all 14 states; violated by 1 move and then a loop of 5"},
	} {
		_, rules := mustLoad(t, example(t, test.name), Options{Settings: map[string]string{test.setting: test.value}})
		verdicts, err := puzzles.New(rules).Verify(t.Context(), puzzles.Specification{}, stategraph.Limits{})
		if err != nil || len(rules.Notes) > 0 || verdicts[0].Summary+"; "+verdicts[1].Summary != test.want {
			t.Errorf("%v: got %+v, %v and %v", test, verdicts, err, rules.Notes)
		}
	}
}

func TestCubeHasThePublishedLayers(t *testing.T) {
	_, rules := mustLoad(t, example(t, "cube"), Options{Settings: map[string]string{"scramble": "L D' B2"}})
	layers, _ := stategraph.Census(t.Context(), rules.Space, stategraph.Limits{States: 3000})
	if want := []int64{1, 9, 54, 321, 1847}; !slices.Equal(layers, want) {
		t.Errorf("got %v, want %v", layers, want)
	}
	if path, err := stategraph.Solve(t.Context(), rules.Space, stategraph.Limits{}); err != nil || len(path.Moves) != 3 {
		t.Errorf("three turns of the other faces took %d to undo, %v", len(path.Moves), err)
	}
}

func TestSokobanReadsTheUsualFiles(t *testing.T) {
	const collection = "; Two levels\n\nLevel #1\n#####\n#@$.#\n#####\nTitle: one\n\n2\n ####\n##  ##\n# $ .#\n#@####\n###\nSolution\nuRR"
	for _, test := range [][4]string{
		{collection, "1", "pushes", "costs 1"},
		{collection, "2", "pushes", "costs 2"},
		{collection, "2", "steps", "costs 3"},
		{collection, "3", "steps", "there is no level 3: the file has 2"},
		{"-4#|2(#)2_2#|#-b-.#|#p4#|3#", "1", "steps", "costs 3"},
		{"#####\n#@$. \n#####", "1", "steps", "a gap in its wall"},
		{"#####\n#@$ #\n#####", "1", "steps", "as many boxes ($) as targets (.)"},
	} {
		o := Options{Settings: map[string]string{"level": test[0], "number": test[1], "by": test[2]}}
		if got := outcome(t, example(t, "sokoban"), o); !strings.HasSuffix(got, test[3]) {
			t.Errorf("%q: got %s", test, got)
		}
	}
}

func TestExamplesAreCompiledFaithfully(t *testing.T) {
	files, _ := fs.Glob(Examples(), "*.star")
	for _, file := range files {
		r, rules := mustLoad(t, example(t, strings.TrimSuffix(file, ".star")), Options{})
		agree := func(name string, states ...word) {
			if !r.defines(name) {
				return
			}
			got := "nothing"
			r.compiled(r.function(name), states, func(w *worker, v arena.Value) { got = w.Export(v).String() })
			want := interpret(r, r.function(name), func(v starlark.Value) (string, error) { return v.String(), nil }, states...)
			if got != want {
				t.Fatalf("%s: %s of %v gave %s, want %s", file, name, r.valueOf(states[0]), got, want)
			}
		}
		states := rules.Space.Starts
		for i := 0; i < min(len(states), 100); i++ {
			for _, name := range []string{"moves", "goal", "label", "canonical", "estimate", "turn", "payoff"} {
				agree(name, states[i])
			}
			for _, to := range r.next(nil, states[i]) {
				agree("cost", states[i], to)
				if !slices.Contains(states, to) {
					states = append(states, to)
				}
			}
		}
	}
}

func BenchmarkMoves(b *testing.B) {
	files, _ := fs.Glob(Examples(), "*.star")
	for _, file := range files {
		name := strings.TrimSuffix(file, ".star")
		b.Run(name, func(b *testing.B) {
			r, rules := mustLoad(b, example(b, name), Options{})
			var next []word
			b.ReportAllocs()
			for b.Loop() {
				next = r.next(next[:0], rules.Space.Starts[0])
			}
		})
	}
}

// The values are Neller and Presser's, and Althoen, King and Schilling's.
func TestGamesOfChanceHaveThePublishedFigures(t *testing.T) {
	_, pig := mustLoad(t, example(t, "pig"), Options{Settings: map[string]string{"target": "10"}})
	if a, err := puzzles.New(pig).Analyse(t.Context(), 0, stategraph.Limits{}); err != nil || math.Abs(a.Value.Float-0.70942432) > 1e-8 {
		t.Errorf("Pig: got %v, %v", a, err)
	}
	_, chutes := mustLoad(t, example(t, "chutes"), Options{})
	g, _ := puzzles.New(chutes).Graph(t.Context(), stategraph.Limits{})
	if play, err := g.RandomPlay(t.Context(), stategraph.Limits{}); err != nil || math.Abs(play.Moves.Float-39.225122) > 1e-6 {
		t.Errorf("Chutes and Ladders: got %v, %v", play, err)
	}
}

func BenchmarkPig(b *testing.B) {
	source, _ := fs.ReadFile(Examples(), "pig.star")
	for b.Loop() {
		p, _ := Load(b.Context(), "pig.star", bytes.NewReader(source), Options{Settings: map[string]string{"target": "100"}})
		if _, err := p.Analyse(b.Context(), 0, stategraph.Limits{}); err != nil {
			b.Fatal(err)
		}
	}
}
