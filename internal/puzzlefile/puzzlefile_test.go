package puzzlefile

import (
	"fmt"
	"strings"
	"testing"
)

// split writes each puzzle of a text as its line and its rows.
func split(s Splitter, text string) string {
	var found []string
	for line, err := range s(strings.NewReader(text)) {
		if err != nil {
			return err.Error()
		}
		found = append(found, fmt.Sprint(line.Number, ":", strings.ReplaceAll(line.Text, "\n", "/")))
	}
	return strings.Join(found, " & ")
}

func check(t *testing.T, s Splitter, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := split(s, text); got != want {
			t.Errorf("%q\nsplits as %s\nwant      %s", text, got, want)
		}
	}
}

func TestRushBoards(t *testing.T) {
	const rows = "#...AA/...B../XX.B.C/.....C/...DDD/......"
	drawn, flat := strings.ReplaceAll(rows, "/", "\n")+"\n", "ooooooooooooAAoooooooooooooooooooooo"
	check(t, RushBoards, map[string]string{
		"moves,board\n# mine\n01 " + flat + " 5\n02 oBBoAAoCoooCDDoo 3": "3:" + flat + " & 4:oBBoAAoCoooCDDoo",
		"Expert\n" + drawn + "Card 2\n" + drawn:                         "2:" + rows + " & 9:" + rows,
		drawn + drawn + drawn:                                           "1:" + rows + " & 7:" + rows + " & 13:" + rows,
		"2026-12-25\n" + strings.ReplaceAll(drawn, "\n", "\n\n"):        "2:" + rows,
		"6 6\n4\n  K\n" + drawn:                                         "3:  K/" + rows,
		"puzzle\n" + flat:                                               "2:" + flat,
		drawn + "......\n":                                              "1:" + rows + "/......",
	})
}

func TestTileBoards(t *testing.T) {
	const ordered = "1 0 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15\n"
	check(t, TileBoards, map[string]string{
		"3\n1 2 3\n4 0 5\n7 8 6\n\n2\n1 2\n0 3":                   "1:3/1 2 3/4 0 5/7 8 6 & 6:2/1 2/0 3",
		"8\n1 2 3\n4 0 5\n7 8 6":                                  "2:1 2 3/4 0 5/7 8 6",
		"15\n" + ordered + ordered:                                "2:1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15 & 6:1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15",
		"2 3\n1 2 3\n4 0 5":                                       "1:2 3/1 2 3/4 0 5",
		"Easy ones\n123\n405\n786\n123405786 # again\n7 12/30 0":  "2:1 2 3/4 0 5/7 8 6 & 5:1 2 3 4 0 5 7 8 6 & 6:12/30",
		"id board\n1 2 3 4 0 5 7 8 6 1\n9 1 2 3 4 0 5 7 8 6":      "2:2 3 4 0 5 7 8 6 1 & 3:1 2 3 4 0 5 7 8 6",
		"1) 1,2,3,4,0,5,7,8,6\n2) 1,2,3,4,0,5,7,8,8":              "1:1 2 3 4 0 5 7 8 6 & 2:1 2 3 4 0 5 7 8 8",
		"1 1 2 3 4 0 5 7 8 6 2\n12,205\n2 1 2 3 4 0 5 7 8 8 2":    "1:1 2 3 4 0 5 7 8 6 & 3:1 2 3 4 0 5 7 8 8",
		"Start:\n1 2\n0 3\n\nGoal:\n0 1\n3 2\n":                   "2:1 2/0 3/goal:/0 1/3 2",
		"+---+---+\n| 1 | 2 |\n+---+---+\n| _ | 3 |\n+---+---+\n": "2:1 2/_ 3",
	})
}

func TestPairs(t *testing.T) {
	check(t, Pairs, map[string]string{
		"Weekly ladders,\n,\nfrom,to\ncold,warm\nstart,end":            "4:cold warm & 5:start end",
		"Word game\nset by Ann Lee\nFrom To\ncold warm":                "4:cold warm",
		"Set by,End word,Start word\n\"Lee, Ann\",warm,cold\n,dog,cat": "2:cold warm & 3:cat dog",
		"one three\ncold warm\nstart end":                              "1:one three & 2:cold warm & 3:start end",
		"one three\nstart end":                                         "1:one three & 2:start end",
		"to|from\nwarm|cold":                                           "2:cold warm",
		"cold,warm\nstart,end":                                         "1:cold,warm & 2:start,end",
		"```\nCold Warm\n```":                                          "2:Cold Warm",
	})
}

func FuzzSplitters(f *testing.F) {
	f.Add("Card 1\n+------+\n|....AA|\n|...B..|\n|XX.B.C =>\n|.....C|\n|...DDD|\n|......|\n  K")
	f.Add("3\n1 2 3\n4 0 5\n7 8 6\ngoal\n1 1 2 3 4 0 5 7 8 6 2\n12/30")
	f.Add("My ladders\nfrom;to\n1. cold to warm")
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range []Splitter{RushBoards, TileBoards, Pairs} {
			last := 0
			for line, err := range s(strings.NewReader(text)) {
				if err == nil && line.Number <= last {
					t.Fatalf("a puzzle at line %d follows one at line %d", line.Number, last)
				}
				last = line.Number
			}
		}
	})
}

func TestSinglesPassOverTitlesAndHeadings(t *testing.T) {
	for _, text := range []string{
		"cold\nwork\n", "Words for the week\n\n1. cold\n2. work\n", "Puzzle\ncold\nwork\n",
		"sep=;\ndate;word\n2026-01-02;cold\n2026-01-03;work\n",
	} {
		var words []string
		for line, err := range Singles(strings.NewReader(text)) {
			if words = append(words, Single(line.Text)...); err != nil {
				t.Error(err)
			}
		}
		if got := strings.Join(words, " "); got != "cold work" {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
