package sudoku

import (
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
)

const quoted = `"([^"\\]|\\.)*"|'[^']*'`

var (
	// arrayToken matches a key with its colon, a string, a bracket, a comment, or a bare value.
	arrayToken  = lazy.Regexp(`(` + quoted + `|\pL\w*)\s*:|` + quoted + `|[\[\]{}]|(#|//).*|[^\s,;"'\[\]{}#/]+`)
	solutionKey = lazy.Regexp(`(?i)solution|solved|answer`)
)

// An unpacker finds the rows and grids in JSON and in programs' arrays, however their lines are broken.
type unpacker struct {
	depth int
	// cells holds the values since the last bracket or key.
	cells []string
	// solution is the depth of a key whose value is being passed over, or 0.
	solution int
}

// unpack returns the rows and grids that a line ends, or the line itself if it is no part of an array.
func (u *unpacker) unpack(line string) []string {
	var found []string
	added, keyed, passed := 0, false, false
	for _, token := range arrayToken().FindAllString(line, -1) {
		value := cellOf(token)
		switch {
		case token == "[" || token == "{":
			u.depth, u.cells = u.depth+1, nil
		case token == "]" || token == "}":
			if len(u.cells) >= 4 {
				found = append(found, strings.Join(u.cells, " "))
			}
			u.close()
		case u.depth == 0 || token[0] == '#' || token[0] == '/':
		case strings.HasSuffix(token, ":"):
			keyed = true
			u.name(token)
		case u.solution > 0:
			passed = true
		case len(value) <= 2:
			u.cells, added = append(u.cells, value), added+1
		case value != token && isRowOrGrid(value):
			found = append(found, value)
		}
	}
	isLoneCell := added == 1 && len(u.cells) > 0 && !keyed
	if !isLoneCell {
		u.cells = nil
	}
	if found == nil && !isLoneCell && !passed {
		return []string{line}
	}
	return found
}

// concerns reports whether a line may be part of an array.
func (u *unpacker) concerns(line string) bool {
	return u.depth > 0 || strings.IndexByte(line, '[') >= 0 || strings.IndexByte(line, '{') >= 0
}

// wholeValues returns how much of the head of a long line of JSON can be unpacked without breaking a row.
func (u *unpacker) wholeValues(head string) (length int) {
	if !u.concerns(head) {
		return 0
	}
	const longestCell = len(`"16.0"`)
	opened := -1
	for at := 0; at < len(head); at++ {
		switch c := head[at]; {
		case c == '\\':
			at++
		case c == '"' && opened < 0:
			opened = at
		case c == '"':
			if at-opened >= longestCell && strings.HasPrefix(head[at:], `",`) {
				length = at + 1
			}
			opened = -1
		case opened < 0 && (c == ']' || c == '}'):
			length = at + 1
		}
	}
	return length
}

func (u *unpacker) close() {
	u.depth, u.cells = max(u.depth-1, 0), nil
	if u.depth < u.solution {
		u.solution = 0
	}
}

func (u *unpacker) name(key string) {
	u.cells = nil
	if u.solution > 0 && u.depth > u.solution {
		return
	}
	u.solution = 0
	if solutionKey().MatchString(key) {
		u.solution = u.depth
	}
}

// cellOf returns a value without its quotes, with a dot for nothing.
func cellOf(token string) string {
	value := strings.TrimSpace(strings.Trim(token, `"'`))
	if slices.Contains([]string{"", "null", "None", "nil", "nan", "NaN"}, value) {
		return "."
	}
	if number, isDecimal := strings.CutSuffix(value, ".0"); isDecimal && 0 < len(number) && len(number) <= 2 {
		return number
	}
	return value
}

func isRowOrGrid(text string) bool {
	cells, isRow := rowOf(text)
	return isRow && (len(cells) == 9 || len(cells) == largestSide || len(cells) > 2*largestSide || strings.Trim(text, "1234.0") == "" && len(cells) == 4)
}
