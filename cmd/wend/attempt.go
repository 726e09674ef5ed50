package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
)

// A step is part of an attempt: one or more moves or states.
type step struct {
	text string
	// head is the text without the second column that solve prints.
	head string
}

func typedAttempt(texts []string) []step {
	steps := make([]step, len(texts))
	for i, text := range texts {
		steps[i] = step{text, text}
	}
	return steps
}

// readings returns an attempt's texts and then, if it ends in a full stop, the
// same without it. The stop cannot simply go, since a state may end in a dot.
func readings(attempt []step) [][]string {
	texts := make([]string, len(attempt))
	for i, s := range attempt {
		texts[i] = s.text
	}
	last := len(texts) - 1
	if last < 0 || !strings.HasSuffix(texts[last], ".") {
		return [][]string{texts}
	}
	return [][]string{texts, append(slices.Clone(texts[:last]), strings.TrimSuffix(texts[last], "."))}
}

// checkAttempt judges the first reading of the attempt that is legal, or else the last.
func checkAttempt(ctx context.Context, c *call, p *puzzles.Puzzle) (v puzzles.Verdict, err error) {
	for _, texts := range readings(c.attempt) {
		if v, err = p.Check(ctx, texts, c.limits); err != nil || v.FirstBad == 0 {
			break
		}
	}
	return v, err
}

var (
	numberedLine  = regexp.MustCompile(`^\s*\d+[.)]\s+(\S.*)`)
	furtherNumber = regexp.MustCompile(`\s\d+\. \b`)
	briefLine     = regexp.MustCompile(`^[\d,]+ moves?( at a cost of \S+)?: (.*)`)
)

// readAttempt reads what solve prints, as text or JSON, or else a plain list of moves or states.
func readAttempt(r io.Reader) ([]step, error) {
	text, err := textfile.Read(r, 256<<20)
	if err != nil {
		return nil, err
	}
	if text = strings.TrimSpace(text); strings.HasPrefix(text, `{"`) {
		return readJSONAttempt(text)
	}
	var numbered, plain []step
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if m := briefLine.FindStringSubmatch(line); m != nil {
			return typedAttempt(strings.Split(m[2], "; ")), nil
		} else if m := numberedLine.FindStringSubmatch(line); m != nil {
			for _, item := range furtherNumber.Split(m[1], -1) {
				head, _, _ := strings.Cut(item, "  ")
				numbered = append(numbered, step{item, head})
			}
		} else if strings.Trim(line, ",; ") != "" && line[0] != '#' {
			plain = append(plain, step{line, line})
		}
	}
	switch {
	case numbered != nil:
		return numbered, nil
	case plain == nil:
		return nil, errors.New("the attempt is empty")
	}
	return plain, nil
}

func readJSONAttempt(text string) ([]step, error) {
	var solved struct{ Path, Moves []string }
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&solved); err != nil {
		return nil, fmt.Errorf("bad JSON: %w", err)
	}
	switch {
	case len(solved.Path) > 0:
		return typedAttempt(solved.Path), nil
	case solved.Moves != nil:
		return typedAttempt(solved.Moves), nil
	}
	return nil, errors.New(`the JSON has no "path" or "moves"`)
}
