package program

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzAnswer(f *testing.F) {
	f.Add(`{"moves": [{"to": [1.0, {"b": 2e1, "a": "x"}], "name": "go", "cost": 2}, {"to": -0.50}], "goal": true, "estimate": 1}`)
	f.Add(`{"moves": [{"to": 1}, {"to": 1}], "label": "one", "picture": ["ab", [["A", "red"], null]]}`)
	f.Add(`{"moves": [], "picture": [{"disc": [10, 10, 5], "color": "red"}, {"text": [1, 2, "x"]}]}`)
	f.Fuzz(func(t *testing.T, line string) {
		var a answer
		if decodeInto([]byte(line), &a) != nil || !utf8.ValidString(line) {
			return
		}
		c := &client{numbers: map[string]state{}}
		_, err := c.keep(a, &moveList{})
		if err == nil && a.Picture != nil {
			_, err = readDrawing(a.Picture)
		}
		if err != nil && strings.Contains(err.Error(), "\n") {
			t.Errorf("the error is not one line: %q", err)
		}
		// The program is sent each state as a line, and must be able to give it back.
		for _, text := range c.texts {
			if !json.Valid([]byte(text)) || strings.Contains(text, "\n") || normalize([]byte(text)) != text {
				t.Errorf("a state became %q", text)
			}
		}
	})
}
