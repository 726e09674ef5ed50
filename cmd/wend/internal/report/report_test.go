package report_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

// doubling turns 1 into a goal by adding one and doubling, as far as 6.
func doubling(goal int) *puzzles.Puzzle {
	return puzzles.New(puzzles.Rules[int]{
		Title: "Doubling",
		Space: stategraph.Space[int]{Starts: []int{1}, Goals: []int{goal}, Kind: stategraph.Directed},
		Moves: func(n int, add func(string, int)) {
			if n < 6 {
				add("add", n+1)
			}
			if n <= 3 {
				add("double", 2*n)
			}
		},
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Each report must tell the same result as JSON, in full and on one line.
func TestReports(t *testing.T) {
	ctx, p := t.Context(), doubling(6)
	about := p.Describe()
	_, err := doubling(7).Solve(ctx, unlimited)
	proof, _ := errors.AsType[*puzzles.UnsolvableError](err)
	verdict := func(moves string) report.Report {
		return report.Verdict(about, must(attempt.Check(ctx, p, []string{moves}, unlimited)))
	}
	for name, c := range map[string]struct {
		report.Report
		status            int
		data, text, brief string
	}{
		"solved": {
			report.Solved(ctx, about, must(p.Solve(ctx, unlimited))), exit.Done,
			`"status":"solved","length":3,"path":["1","2","3","6"],"moves":["add","add","double"]`, "Doubling: solved in 3 moves.", "3",
		},
		"unsolvable": {report.Unsolvable(ctx, about, proof), exit.No, `"status":"unsolvable"`, "the start leads to only 6 states", "only 6 states"},
		"count":      {report.Count(about, must(p.Count(ctx, unlimited))), exit.Done, `"count":"2"`, "2 shortest solutions", "2"},
		"census":     {report.Census(about, must(p.Census(ctx, unlimited)), false, report.Report{}), exit.Done, `"layers":[1,1,2,2]`, "6 states", "6"},
		"stats":      {report.Stats(must(p.Graph(ctx, unlimited)), nil, nil), exit.Done, `"states":6,"edges":8,"directed":true`, "8", "6"},
		"valid":      {verdict("add double add add"), exit.Done, `"valid":true`, "4 moves", ""},
		"illegal":    {verdict("add triple"), exit.No, `"first_bad":2`, "move 2 is illegal", ""},
		"failure":    {report.Failure(exit.Limit, "too large"), exit.Limit, `{"status":"limit","reason":"too large"}`, "", "limit: too large"},
	} {
		var data, text bytes.Buffer
		c.Data().WriteLine(&data)
		if c.text != "" {
			c.Text(console.Style{Columns: 80}.To(&text))
		}
		if c.Status != c.status || !strings.Contains(data.String(), c.data) || strings.Count(data.String(), "\n") != 1 || !strings.Contains(text.String(), c.text) {
			t.Errorf("%s: got status %d, %s%s", name, c.Status, &data, &text)
		}
		if c.brief != "" && (!strings.Contains(c.Brief(), c.brief) || strings.Contains(c.Brief(), "\n")) {
			t.Errorf("%s: in brief, got %q", name, c.Brief())
		}
	}
}

func TestARecordKeepsItsOrderAndCannotCommandATerminal(t *testing.T) {
	var line bytes.Buffer
	report.Record{}.With("z", "a\u009b<").With("a", 1).WriteLine(&line)
	if want := `{"z":"a\u009b<","a":1}` + "\n"; line.String() != want {
		t.Errorf("got %q, want %q", &line, want)
	}
}
