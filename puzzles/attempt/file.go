package attempt

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
)

// An Attempt is a player's try at a puzzle.
type Attempt struct {
	// Steps each hold one or more moves or states.
	Steps []string
	// Numbered says that they come from numbered lines, in which two spaces begin a second column.
	Numbered bool
	// Property is what it is meant to violate, if it is a counterexample.
	Property puzzles.Property
}

// Words returns the attempt as a ladder's words.
func (a Attempt) Words() (words []string) {
	separators := strings.NewReplacer("-", " ", ".", " ")
	for _, step := range a.Steps {
		if a.Numbered {
			step, _, _ = strings.Cut(step, "  ")
		}
		words = append(words, puzzlefile.Words(separators.Replace(english.OneArrow(step)))...)
	}
	return words
}

var (
	numberedLine  = lazy.Regexp(`^\s*\d+[.)]\s+(\S.*)`)
	furtherNumber = lazy.Regexp(`\s\d+\. \b`)
	briefLine     = lazy.Regexp(`^[\d,]+ moves?( at a cost of \S+)?: (.*)`)
)

// Read reads a solution or a counterexample as wend prints it, in text or JSON, or else a plain list of moves or states.
func Read(r io.Reader) (Attempt, error) {
	text, err := textfile.Read(r, 256<<20)
	if err != nil {
		return Attempt{}, err
	}
	text = strings.TrimSpace(text)
	if a, is, err := readCounterexample(text); is {
		return a, err
	}
	if strings.HasPrefix(text, `{"`) {
		return readJSONAttempt(text)
	}
	var numbered, plain []string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if m := briefLine().FindStringSubmatch(line); m != nil {
			return Attempt{Steps: strings.Split(m[2], "; ")}, nil
		} else if m := numberedLine().FindStringSubmatch(line); m != nil {
			numbered = append(numbered, furtherNumber().Split(m[1], -1)...)
		} else if strings.Trim(line, ",; ") != "" && line[0] != '#' {
			plain = append(plain, line)
		}
	}
	switch {
	case numbered != nil:
		return Attempt{Steps: numbered, Numbered: true}, nil
	case plain == nil:
		return Attempt{}, errors.New("the attempt is empty")
	}
	return Attempt{Steps: plain}, nil
}

func readJSONAttempt(text string) (Attempt, error) {
	var solved struct{ Path, Moves []string }
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&solved); err != nil {
		return Attempt{}, fmt.Errorf("bad JSON: %w", err)
	}
	switch {
	case len(solved.Path) > 0:
		for i := 1; i < len(solved.Path) && i <= len(solved.Moves); i++ {
			if strings.TrimSpace(solved.Path[i]) == "" { // a blank label would be no step
				solved.Path[i] = solved.Moves[i-1]
			}
		}
		return Attempt{Steps: solved.Path}, nil
	case solved.Moves != nil:
		return Attempt{Steps: solved.Moves}, nil
	}
	return Attempt{}, errors.New(`the JSON has no "path" or "moves"`)
}
