package tiles

import (
	"strings"
	"testing"
)

func TestBoardsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"3\n 4 1 3\n 7 2 5\n 0 8 6\n":           "413/725/086.",
		"3\n413\n725\n086":                      "413/725/086.",
		"[[4, 1, 3],\n[7, 2, 5],\n[0,8,6]]":     "413/725/086.",
		"3 2\n1 2\n3 4\n0 5":                    "12/34/05.",
		"1\n0\n2":                               "1/0/2.",
		"2x3\n1 2 3 4 0 5":                      "may be 123/405 or 12/34/05: end each row with /",
		"1 2 3 4 0 5":                           "may be 123/405 or 12/34/05",
		"1 2 3 4 0 5\nGoal:\n12/34/50":          "12/34/05.",
		"1 2 3 0 4":                             "12304.",
		"4 1 3/7 2 5/9 8 6":                     "413/725/086; the board has no 0, so 9 is read as the blank",
		"123/456/780":                           "123/456/780; the board is solved at the start",
		"283/164/705":                           "in a spiral to 123/804/765.",
		"283/164/705\nGoal:\n123/804/765":       "283/164/705.",
		"1,0,2,3/4,5,6,7/8,9,10,11/12,13,14,15": "the blank first to " + korfGoal,
		"3\n1 2 3\n4 0 5":                       "says that the board is 3 by 3, but it has 2 rows of 3",
	} {
		var got string
		if p, err := New(Options{From: text}); err != nil {
			got = err.Error()
		} else {
			got = p.Starts()[0].Label()
			for _, n := range p.Describe().Notes {
				got += "; " + n.Text + " " + n.Option
			}
		}
		if !strings.Contains(got+".", want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
