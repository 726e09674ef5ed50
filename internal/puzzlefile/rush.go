package puzzlefile

import (
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// The usual side of a board, and the most with a border.
const rushSide, widestRushRow = 6, 14

// RushBoards is the [Splitter] for Rush Hour. A board is on one line, among any
// numbers or in a link, or is drawn a row to a line.
func RushBoards(r io.Reader) iter.Seq2[textfile.Line, error] { return gather(r, &rushGatherer{}) }

var (
	exitArrow  = lazy.Regexp(`(?i)\s*(<[-=]*\s*exit|[-=]*[>→]+\s*(exit)?|exit|=+)\s*$`)
	titleWord  = lazy.Regexp(`^\W*\p{Lu}\p{Ll}*[aeiu]\p{Ll}+[_-]?\d*[:,;\s"]*$`)
	emptyCells = lazy.Regexp(`\.\.|ooo`)
	redCar     = lazy.Regexp(`AA|XX`)
	linked     = lazy.Regexp(`://.*[#=/]([A-Za-z.]{36})([/&\s]|$)`)
)

// RushRow returns the cells of a row of a Rush Hour board, or nil for any other
// line, and whether an arrow marks it as the exit's.
func RushRow(line string) (cells []string, isExit bool) {
	row := exitArrow().ReplaceAllString(line, "")
	if IsRule(row) || titleWord().MatchString(line) {
		return nil, false
	}
	cells = Cells(row)
	if inner, framed := strings.CutPrefix(strings.TrimLeft(Plain(row), " "), "|"); framed && len(cells) != rushSide {
		// Within a frame, a space can be an empty cell.
		inner, isClosed := strings.CutSuffix(strings.TrimRight(inner, " "), "|")
		if len(inner) <= rushSide || len(inner) < widestRushRow && !strings.ContainsAny(inner, ".o|") && (isClosed || len(cells) < len(inner)/2) {
			cells = strings.Split(strings.ReplaceAll(inner, " ", "."), "")
		}
		if !isClosed && len(cells) > 0 {
			return cells, row != line
		}
	}
	const narrowest = 4
	if len(cells) < narrowest || cells[0] == "#" && len(cells) > rushSide+2 && strings.Count(line, "#") == 1 {
		return nil, false
	}
	return cells, row != line
}

// IsRushExit reports whether a line above or below a board holds only the mark of its exit.
func IsRushExit(line string) bool {
	return slices.Contains([]string{"K", "^", "v", "↑", "↓"}, strings.TrimSpace(line))
}

// RushLine returns the board that a line holds whole, or "".
func RushLine(line string) string {
	const cells = rushSide * rushSide
	if strings.Contains(line, "://") {
		return append(linked().FindStringSubmatch(line), "", "")[1]
	}
	words := append(Words(line), "")
	longest := slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })
	whole := strings.Join(words, "")
	switch {
	case strings.HasPrefix(whole, "#") && len(whole) != cells, !strings.ContainsFunc(whole, isASCIIAlphanumeric):
		return ""
	case len(longest) > cells/2 && len(longest) == len([]rune(longest)), len(longest) > widestRushRow && redCar().MatchString(longest):
		return longest
	case len(words) == rushSide+1 && len(whole) == cells && len(longest) == rushSide:
		return whole
	case len(Cells(line)) > cells/2, strings.Count(line, "/") == rushSide-1, isSlashed(line):
		return line
	}
	return ""
}

// isSlashed reports whether a line is several rows of one length, with slashes between.
func isSlashed(line string) bool {
	rows := strings.Split(strings.TrimSpace(line), "/")
	return len(rows) > 3 && len(rows[0]) > 3 && !slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) })
}

func isASCIIAlphanumeric(r rune) bool {
	return '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z'
}

// A rushGatherer collects the lines of a drawing, with its frame.
type rushGatherer struct {
	lines []textfile.Line
	rows  []int // which of the lines are rows
	width int   // of the first row, but for a sheet's empty cells beyond the usual side
	// isSpaced says that there are blank lines between the rows.
	isSpaced bool
}

func (g *rushGatherer) take(line textfile.Line) []textfile.Line {
	if board := RushLine(line.Text); board != "" {
		return append(g.flush(), textfile.Line{Number: line.Number, Text: board})
	}
	const mostLines = 100
	cells, _ := RushRow(line.Text)
	switch blank := IsBlank(line.Text); {
	case blank && g.rows != nil && len(g.rows) >= g.width, blank && cells == nil && len(g.rows) > 1 && !g.isSpaced, len(g.lines) > mostLines:
		return g.flush()
	case blank && cells == nil:
		g.isSpaced = g.isSpaced || len(g.rows) == 1
		return nil
	case blank, IsRule(line.Text) && cells == nil, IsRushExit(line.Text):
		g.lines = append(g.lines, line)
		return nil
	case cells == nil:
		return g.flush()
	}
	isPadded := slices.Contains(cells[:min(len(cells), rushSide)], ".") || len(cells) > widestRushRow // so that an empty cell is no space
	for len(cells) > rushSide && cells[len(cells)-1] == "" && isPadded {
		cells = cells[:len(cells)-1]
	}
	if g.holdsTitle() && max(len(cells)-g.width, g.width-len(cells)) > 1 {
		*g = rushGatherer{}
	}
	if g.rows == nil {
		g.width = len(cells)
	}
	g.lines, g.rows = append(g.lines, line), append(g.rows, len(g.lines))
	if len(g.rows) < 2*g.width {
		return nil
	}
	// Two boards have run together.
	end := g.rows[g.width]
	first := joined(g.lines[:end])
	g.lines, g.rows = g.lines[end:], g.rows[g.width:]
	for i := range g.rows {
		g.rows[i] -= end
	}
	return []textfile.Line{first}
}

// holdsTitle reports whether the only row so far could be a word or a date.
func (g *rushGatherer) holdsTitle() bool {
	return len(g.rows) == 1 && !emptyCells().MatchString(g.lines[g.rows[0]].Text)
}

func (g *rushGatherer) flush() (found []textfile.Line) {
	if g.rows != nil && !g.holdsTitle() {
		found = append(found, joined(g.lines))
	}
	*g = rushGatherer{}
	return found
}
