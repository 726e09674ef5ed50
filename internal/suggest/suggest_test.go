package suggest

import "testing"

func TestUnknown(t *testing.T) {
	names := []string{"hanoi", "peg", "ladder"}
	for typed, want := range map[string]string{
		"hanio": `unknown puzzle "hanio": did you mean hanoi?`,
		"PEGS":  `unknown puzzle "PEGS": did you mean peg?`,
		"chess": `unknown puzzle "chess": choose hanoi, peg or ladder`,
	} {
		if got := Unknown("puzzle", typed, names).Error(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
