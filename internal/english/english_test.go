package english

import "testing"

func TestPhrases(t *testing.T) {
	for _, test := range [][2]string{
		{Number(-123456), "-123,456"},
		{Number(uint64(1000)), "1,000"},
		{Count(1, "move"), "1 move"},
		{Count(2, "entry"), "2 entries"},
		{Or([]string{"a", "b", "c"}), "a, b or c"},
		{Some([]string{"a", "b", "c"}, 1), "a and 2 more"},
		{Bytes(1536 << 20), "1.5 GB"},
		{Sentence("élan"), "Élan"},
		{Printable("a\x1b[2J\nb"), `a\x1b[2J\nb`},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}
