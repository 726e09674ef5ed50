// Package puzzlefile finds the puzzles in a file, and the cells in a drawn row.
// It knows how people lay boards out, and leaves what they mean to each puzzle.
package puzzlefile

import (
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
)

// A Splitter yields the text of each puzzle in a file, with the line that it
// begins on, in constant memory.
type Splitter func(r io.Reader) iter.Seq2[textfile.Line, error]

// A gatherer is shown each line of a file, and returns the puzzles that the line completes.
type gatherer interface {
	take(line textfile.Line) []textfile.Line
	flush() []textfile.Line
}

func gather(r io.Reader, g gatherer) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		all := func(found []textfile.Line) bool {
			return !slices.ContainsFunc(found, func(puzzle textfile.Line) bool { return !yield(puzzle, nil) })
		}
		take := func(line textfile.Line, err error) bool {
			if err != nil {
				return all(g.flush()) && yield(line, err)
			}
			if isSet(line.Text) {
				return all(g.flush()) && yield(line, nil)
			}
			return all(g.take(line))
		}
		for line, err := range textfile.Lines(r) {
			if !take(line, err) {
				return
			}
		}
		all(g.flush())
	}
}

// joined returns lines as one text, which begins where the first does.
func joined(lines []textfile.Line) textfile.Line {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return textfile.Line{Number: lines[0].Number, Text: strings.Join(texts, "\n")}
}

// Words splits a line at white space, arrows and the separators of spreadsheets.
func Words(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|">→`, r) })
}

var (
	plainly    = strings.NewReplacer(`"`, "", "'", "", "│", "|", "┃", "|", "║", "|", "\u00a0", " ")
	unbracket  = strings.NewReplacer("[", "", "]", "", "{", "", "}", "", "(", "", ")", "")
	assignment = lazy.Regexp(`^[^\[{(]*(\[\])*[^\[{(]*=\s*`)
	smallInt   = lazy.Regexp(`^(-1|\d{1,3})$`)
)

// Plain returns a row without the quotes and brackets of source code, and with one kind of bar.
func Plain(line string) string {
	line = plainly.Replace(line)
	if strings.ContainsAny(line, "[]{}()") {
		line = strings.Trim(unbracket.Replace(assignment().ReplaceAllString(line, "")), ",; \t")
	}
	return line
}

// Cells returns the cells of a drawn row: its characters or, if they are set
// apart, its symbols and numbers. A spreadsheet's empty cell is "". The result
// is nil for a line of words.
func Cells(line string) []string {
	line = strings.TrimRight(strings.TrimLeft(Plain(line), " "), " ")
	cells := []string{strings.TrimSpace(strings.Trim(line, "|"))}
	if strings.Count(line, "|") > 2 {
		cells = table.NewSplitter('|').Cells(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"))
	} else if strings.ContainsAny(line, ",;\t") {
		cells = table.Cells(strings.Trim(line, "|"))
	}
	// A whole row may stand in one cell of a sheet.
	if all := strings.Join(cells, ""); len(cells) == 1 || len(all) > 2 && slices.Contains(cells, all) {
		if cells = strings.Fields(all); len(cells) == 1 {
			return strings.Split(all, "")
		}
	}
	isWord := func(cell string) bool { return utf8.RuneCountInString(cell) > 1 && !smallInt().MatchString(cell) }
	if len(cells) == 0 || slices.ContainsFunc(cells, isWord) {
		return nil
	}
	return cells
}

// IsBlank reports whether a line is empty, or a spreadsheet's empty row.
func IsBlank(line string) bool { return strings.Trim(line, ",;\" \t") == "" }

// IsRule reports whether a line is part of a frame, or a Markdown fence. Dashes alone are not, since they may be empty cells.
func IsRule(line string) bool {
	if strings.HasPrefix(line, "```") {
		return true
	}
	isStroke := func(r rune) bool {
		return r == '=' || r == '~' || '─' <= r && r <= '╿' && !strings.ContainsRune("│┃║", r)
	}
	if strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return false
	}
	return strings.ContainsFunc(line, isStroke) || strings.Contains(line, "--") && strings.ContainsAny(line, "+*:'`")
}

var sizeLine = lazy.Regexp(`^[\s"]*([1-9]\d?)(?:[\s,;x×"]+([1-9]\d?))?[\s,;"]*$`)

// Size reads a line that could give a board's size, such as "4", "5 4" or "5x4".
// One number stands for both.
func Size(line string) (a, b int, ok bool) {
	m := sizeLine().FindStringSubmatch(line)
	if m == nil {
		return 0, 0, false
	}
	a, _ = strconv.Atoi(m[1]) // the pattern allows only numbers
	if b, _ = strconv.Atoi(m[2]); b == 0 {
		b = a
	}
	return a, b, true
}

var goalHeading = lazy.Regexp(`(?i)^[\s#/"]*(goal|target|final|end)( (state|board|position))?[\s:=,;"]*$`)

// IsGoalHeading reports whether a line says that the board below it is the goal.
func IsGoalHeading(line string) bool { return goalHeading().MatchString(line) }
