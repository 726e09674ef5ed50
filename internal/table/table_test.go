package table

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// describe writes each row of a text as its line and its cells.
func describe(text string) string {
	var rows []string
	for r, err := range NewSplitter(Separator(text)).Rows(text) {
		if err != nil {
			rows = append(rows, err.Error())
		} else if !r.IsComment {
			rows = append(rows, fmt.Sprint(r.Line, ":", strings.Join(r.Cells, "/")))
		}
	}
	return strings.Join(rows, " & ")
}

func TestRowsAsPeopleSaveThem(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n\n,\n c , d ":                "1:a/b & 4:c/d",
		"a;7,5\nb;1,25":                    "1:a/7,5 & 2:b/1,25",
		"a 7,5\nb 1,200,300":               "1:a/7,5 & 2:b/1,200,300",
		"New York,Old Town\nBig Sur":       "1:New York/Old Town & 2:Big Sur",
		"Roads, by me\na  b\nb \tc\nc d":   "1:Roads,/by/me & 2:a/b & 3:b/c & 4:c/d",
		"\"New York\" b # far\nb c":        "1:New York/b & 2:b/c",
		"a\t\tb c\n":                       "1:a//b c",
		"a|b,c":                            "1:a/b,c",
		"sep=,\na;b,c":                     "2:a;b/c",
		"# a;b\n% \"c\n// d;e\n\"# f\",g":  "4:# f/g",
		"\"a;b\n# c;d\n\ne\",f\ng,h":       "1:a;b\n# c;d\n\ne/f & 5:g/h",
		"a, \"b,c\" ,5\" pipe\n\"d\"\"\",": "1:a/b,c/5\" pipe & 2:d\"/",
		"a,\"b\nc,d":                       "line 1: a quoted cell does not end where it should & 2:c/d",
		"\"Big\" tap\tb\n\"open\tc":        "1:\"Big\" tap/b & 2:\"open/c",
	} {
		if got := describe(text); got != want {
			t.Errorf("%q\nsplits as %q\nwant      %q", text, got, want)
		}
	}
}

func TestWhatIsWrittenAsCSVReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	pieces := []string{"a", "é", " ", ",", ";", "\t", "|", `"`, "\n", "#", strings.Repeat("x", 3000)}
	for range 500 {
		rows := make([][]string, 1+random.IntN(5))
		for i := range rows {
			for range 1 + random.IntN(4) {
				rows[i] = append(rows[i], pieces[random.IntN(len(pieces))]+"z"+pieces[random.IntN(len(pieces))])
			}
		}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma = rune(separators[random.IntN(len(separators))])
		if err := w.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		s := NewSplitter(w.Comma)
		s.Verbatim = true
		var got [][]string
		line := 1
		for r, err := range s.Rows(text.String()) {
			if err != nil || r.Line != line {
				t.Fatalf("%q: the row at line %d is put at %d: %v", text.String(), line, r.Line, err)
			}
			got, line = append(got, r.Cells), line+1+strings.Count(strings.Join(r.Cells, ""), "\n")
		}
		if !slices.EqualFunc(got, rows, slices.Equal) {
			t.Fatalf("%q reads back as %q", rows, got)
		}
	}
}

func TestMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		"a | b\n\n| **c** | d |\n|:-|-:|\n| e \\| f | \"g |\n\nh|i\n-|-\n": `[["c d" "e | f \"g"] ["h i"]]`,
		"a,b,\"note\n| c | d |\n|---|---|\n\"":                             "[]",
	} {
		if got := fmt.Sprint(Markdown(text)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzRows(f *testing.F) {
	f.Add("sep=;\n# a\n\"b\n\";5\" c\n\"d\" ;")
	f.Add("| a | b |\n|-|-|\n| c \\| d |")
	f.Fuzz(func(t *testing.T, text string) {
		last := 0
		for r, err := range NewSplitter(Separator(text)).Rows(text) {
			if r.Line <= last || r.Line > 1+strings.Count(text, "\n") || err == nil && r.Width() == 0 {
				t.Fatalf("the row %q at line %d follows one at line %d", r.Cells, r.Line, last)
			}
			last = r.Line
		}
		Cells(text)
		Markdown(text)
	})
}
