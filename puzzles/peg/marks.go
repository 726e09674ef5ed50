package peg

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/textfile"
)

// A mark is a symbol at its place in the drawing, and its line in the file.
type mark struct {
	cell
	symbol rune
	line   int
}

var (
	minusOne      = lazy.Regexp(`(?m)(^|[\s\[{|])-1\b`)
	cellSeparator = lazy.Regexp(`[,;\t]`)
	offBoard      = strings.NewReplacer("-1", " #", "\u00a0", " ", "|", " ", "\ufe0f", "")
)

// findMarks skips blank lines, comments, a frame, and a title or size above the board.
func findMarks(text string) ([]mark, error) {
	lines := strings.Split(text, "\n")
	// With -1 for what is off the board every cell is written, and spaces only part them.
	spacesPart := minusOne().MatchString(text)
	for i, line := range lines {
		lines[i] = flatten(line)
		if spacesPart && !cellSeparator().MatchString(line) && len(strings.Fields(line)) > 2 {
			lines[i] = strings.ReplaceAll(lines[i], " ", "")
		}
	}
	common := commonest(lines)
	var marks []mark
	row, gapAbove := 0, 0
	for i, line := range lines {
		strangers := slices.DeleteFunc(symbolsIn(line), func(r rune) bool { return boldness(r) != unfamiliar || slices.Contains(common, r) })
		drawn := strings.TrimSpace(line)
		isComment := strings.HasPrefix(drawn, "#") && len(strangers) > 0 || strings.HasPrefix(drawn, "//")
		switch {
		case drawn == "" && row > 2:
			gapAbove = cmp.Or(gapAbove, row)
			continue
		case drawn == "", isComment, isFrame(drawn), row == 0 && (len(strangers) > 1 || isSize(drawn, lines[i+1:], common)):
			continue
		case len(strangers) > 1:
			return nil, strayError(i+1, strangers[0])
		case gapAbove > 0 && row-gapAbove > 1 && strings.TrimSpace(lines[i-1]) != "":
			return nil, textfile.Errorf(i-1, "a second board seems to begin here, and a file may hold only one")
		}
		for column, r := range []rune(line) {
			if r != ' ' {
				marks = append(marks, mark{cell{row, column}, r, i + 1})
			}
		}
		row++
	}
	if marks == nil {
		return nil, errNoBoard
	}
	// Letter case matters only if nothing else tells a peg from a hole.
	if slices.ContainsFunc(marks, func(m mark) bool { return unicode.ToLower(m.symbol) != unicode.ToLower(marks[0].symbol) }) {
		for i := range marks {
			marks[i].symbol = unicode.ToLower(marks[i].symbol)
		}
	}
	return marks, nil
}

func strayError(line int, symbol rune) error {
	return textfile.Errorf(line, "%q is not part of a board: use x for a peg, . for an empty hole and # for what is off the board", symbol)
}

// flatten writes the cells of a spreadsheet or an array as one character each.
func flatten(line string) string {
	line = offBoard.Replace(puzzlefile.Plain(line))
	cells := cellSeparator().Split(line, -1)
	if len(cells) == 1 {
		return line
	}
	if rest := strings.Join(cells[1:], ""); strings.TrimSpace(rest) == "" {
		return cells[0] // a whole row in one cell
	}
	var flat strings.Builder
	for _, c := range cells {
		fmt.Fprintf(&flat, "%1s", strings.TrimSpace(c))
	}
	return flat.String()
}

func symbolsIn(line string) []rune {
	symbols := []rune(strings.ReplaceAll(line, " ", ""))
	slices.Sort(symbols)
	return slices.Compact(symbols)
}

// commonest returns the two symbols that are used most in lines that could be rows.
func commonest(lines []string) []rune {
	counts := map[rune]int{}
	for _, line := range lines {
		if symbols := symbolsIn(line); len(symbols) <= mostSymbols {
			for _, r := range symbols {
				counts[r] += strings.Count(line, string(r))
			}
		}
	}
	maps.DeleteFunc(counts, func(_ rune, count int) bool { return count < 3 })
	symbols := slices.SortedFunc(maps.Keys(counts), func(a, b rune) int { return cmp.Or(counts[b]-counts[a], int(a-b)) })
	return symbols[:min(len(symbols), 2)]
}

// isFrame tells a rule such as +---+ from a row, such as --+++--, that has the same symbols.
func isFrame(line string) bool {
	inner := strings.Trim(line, "+*")
	return puzzlefile.IsRule(line) && (!strings.Contains(line, "-") || len(inner) == len(line)-2 && len(inner) > 2 && strings.Trim(inner, "-") == "")
}

// isSize reports whether a line gives the number of rows below it.
func isSize(line string, below []string, common []rune) bool {
	a, b, ok := puzzlefile.Size(line)
	if !ok || !slices.ContainsFunc(symbolsIn(line), func(r rune) bool { return r > '2' && !slices.Contains(common, r) }) {
		return false
	}
	rows := len(slices.DeleteFunc(slices.Clone(below), func(line string) bool { return strings.TrimSpace(line) == "" }))
	return a == rows || b == rows
}
