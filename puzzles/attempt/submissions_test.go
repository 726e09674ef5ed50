package attempt

import (
	"fmt"
	"strings"
	"testing"
)

func TestSubmissionsAsPeopleSaveThem(t *testing.T) {
	for text, want := range map[string]string{
		"cold cord\r\n\r\ncold wold\r\n":                                    "1 [cold cord] 3 [cold wold]",
		"Week 12 entries\n---\n1. Ada: cold cord\n2) Ben\u00a0O:\u00a0cold": "3 Ada[cold cord] 4 Ben O[cold]",
		"Ada's answers: cold cord":                                          "1 Ada's answers[cold cord]",
		"Ada,cold,cord\nBen,cold":                                           "1 Ada[cold,cord] 2 Ben[cold]",
		"Cold,cord\nCold,wold":                                              "1 [Cold,cord] 2 [Cold,wold]",
		"tear,team,teem\nname,same":                                         "1 [tear,team,teem] 2 [name,same]",
		"sep=;\nReport;\n;\nName;Ladder\nAda;cold;cord":                     "5 Ada[cold, cord]",
		"```csv\nladder,name\ncold cord,\"Lee,\nA.\"\ncold,Bo\n```":         "3 Lee, A.[cold cord] 5 Bo[cold]",
		"Timestamp\tYour name\tYour answer\tRemarks\n9:30\tAda\tA-B\tok":    "2 Ada[A-B]",
		"Pupil,Step 1,Step 2,Step 3\nada,cold,cord,\nbo":                    "2 ada[cold, cord] 3 bo[]",
		"name,ladder\n#1 fan,cold cord":                                     "2 #1 fan[cold cord]",
		"name,ladder\nAda,\"cold\nBo,cold":                                  "line 2: a quoted cell does not end where it should",
		"name,ladder\n":                                                     "there is no attempt",
	} {
		all, err := ReadSubmissions(strings.NewReader(text))
		var got []string
		for _, s := range all {
			got = append(got, fmt.Sprintf("%d %s%v", s.Line, s.Name, s.Steps))
		}
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %s", text, got, want)
		}
	}
}

func FuzzSubmissions(f *testing.F) {
	f.Add("1. Ada: cold cord\nBen: cold bold")
	f.Add("Entries\nName;Answer\nAda;\"cold cord\"")
	f.Fuzz(func(t *testing.T, text string) {
		submissions, _ := ReadSubmissions(strings.NewReader(text))
		last := 0
		for _, s := range submissions {
			if s.Line <= last {
				t.Fatalf("line %d follows line %d", s.Line, last)
			}
			last = s.Line
		}
	})
}
