package sudoku

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
)

// A Found grid is the text of one puzzle in a file, for Options.Grid.
type Found struct {
	Grid string
	// Line is where it begins, from 1.
	Line int
}

// Scan yields the grids of a file, in constant memory. A grid may be on one line
// with notes beside it, or in a link, or a row to a line in any frame, or in a
// spreadsheet's cells or an array. Titles and comments are skipped. A bad grid is yielded
// with an error, or left for [New] to refuse, and the scan goes on.
func Scan(r io.Reader) iter.Seq2[Found, error] {
	return func(yield func(Found, error) bool) {
		s := &scanner{yield: yield}
		for line, err := range textfile.Pieces(r, s.arrays.wholeValues) {
			if !s.take(line, err) {
				return
			}
		}
		s.flush()
	}
}

// title matches the titles that could pass for rows: a date, or a short name such as "Q3".
var title = lazy.Regexp(`^(20\d\d-\d\d-\d\d|\pL\d)[,;\s]*$`)

// columnHeadings matches a sheet's first row, which has an empty corner.
var columnHeadings = lazy.Regexp(`(?i)^"*[,;\t]"?(A\W+B\W+C\W+D\W+E\W+F\W+G\W+H\W+I|0\W+1\W+2\W+3\W+4\W+5\W+6\W+7\W+8|1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W+9)\W*$`)

// A scanner gathers rows into grids. Its methods report whether to go on.
type scanner struct {
	yield func(Found, error) bool
	rows  []textfile.Line
	side  int
	// spare counts the lines before this grid that could be gaps or rules, or its own blank rows.
	spare int
	// labelled says that the last row had its name before it.
	labelled bool
	// indexed says that a sheet's headings stand above and beside this grid.
	indexed bool
	arrays  unpacker
}

func (s *scanner) take(line textfile.Line, err error) bool {
	if err != nil {
		return s.flush() && s.yield(Found{Line: line.Number}, err)
	}
	if !s.arrays.concerns(line.Text) {
		return s.takePlain(line)
	}
	for _, text := range s.arrays.unpack(line.Text) {
		if !s.takePlain(textfile.Line{Number: line.Number, Text: text}) {
			return false
		}
	}
	return true
}

func (s *scanner) takePlain(line textfile.Line) bool {
	text := withoutComment(line.Text)
	if whole := wholeGrid(text); whole != "" && (len(whole) > 16 || s.rows == nil) {
		return s.flush() && s.yield(Found{whole, line.Number}, nil)
	}
	// A link counts unless it is in a comment. Its own "//" cuts the text at a colon.
	if linked := gridInLink(line.Text); linked != "" && (strings.HasSuffix(text, ":") || link().MatchString(text)) {
		return s.flush() && s.yield(Found{linked, line.Number}, nil)
	}
	if s.rows == nil && columnHeadings().MatchString(text) {
		s.indexed = true
		return true
	}
	text = s.unlabel(text)
	if row := unframe(line.Text); row != line.Text && !s.labelled && !strings.HasPrefix(line.Text, "//") {
		text = row
	} else {
		text = unframe(text)
	}
	if len(text) < 2*largestSide && title().MatchString(text) {
		return s.flush()
	}
	cells, isRow := rowOf(text)
	empty := strings.Trim(string(cells), "-.") == "" && !strings.Contains(text, ".") // dashes, or empty cells
	switch {
	case len(cells) == 0 || isRule(cells):
		return true
	case !isRow:
		return s.flush()
	case len(cells) > 2*largestSide:
		return empty || s.flush() && s.yield(Found{string(cells), line.Number}, nil)
	case empty && s.rows == nil:
		s.spare++
		return true
	case empty && (len(cells) != s.side || cells[0] == '-' && s.hasOtherBlanks()):
		return true // a rule
	}
	if s.rows == nil {
		s.side = slices.MinFunc([]int{9, 4, 16}, func(a, b int) int { return max(a-len(cells), len(cells)-a) - max(b-len(cells), len(cells)-b) })
	}
	s.rows = append(s.rows, textfile.Line{Number: line.Number, Text: string(cells)})
	return len(s.rows) < s.side || s.flush()
}

func withoutComment(line string) string {
	line, _, _ = strings.Cut(line, "#")
	line, _, _ = strings.Cut(line, "//")
	return line
}

// unlabel takes a row's name off it. The first such row shows that the line above numbered the columns.
func (s *scanner) unlabel(text string) string {
	if at := strings.IndexAny(text, ",;\t"); s.indexed && at >= 0 {
		return text[at+1:]
	}
	m := rowLabel().FindStringSubmatch(text)
	if m == nil || len(cellsOf(unframe(m[1]))) != 9 {
		s.labelled = s.labelled && s.rows != nil
		return text
	}
	if !s.labelled && len(s.rows) == 1 && s.rows[0].Text == "123456789" {
		s.rows = nil
	}
	s.labelled = true
	return m[1]
}

// hasOtherBlanks reports whether the rows so far show that a line of dashes is not blanks.
func (s *scanner) hasOtherBlanks() bool {
	return !slices.ContainsFunc(s.rows, func(row textfile.Line) bool { return strings.Contains(row.Text, "-") })
}

// flush yields the rows that have been gathered, if any.
func (s *scanner) flush() bool {
	rows, missing, spare := s.rows, s.side-len(s.rows), s.spare
	s.rows, s.spare, s.indexed = nil, 0, false
	if rows == nil {
		return true
	}
	found := Found{strings.Repeat(".", s.side*missing), rows[0].Number}
	for _, row := range rows {
		if cells := len([]rune(row.Text)); cells != s.side {
			return s.yield(Found{Line: row.Number}, errors.New("the row has "+english.Count(cells, "cell")+", not "+english.Number(s.side)))
		}
		found.Grid += row.Text
	}
	if missing > spare {
		return s.yield(found, errors.New("the grid has "+english.Count(len(rows), "row")+", not "+english.Number(s.side)))
	}
	return s.yield(found, nil)
}

func isCell(r rune) bool { return '0' <= r && r <= '9' || strings.ContainsRune(blanks+"X", r) }

// wholeGrid returns the word of a line that is long enough to be meant for a whole grid, or "".
func wholeGrid(line string) string {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r <= ' ' || r == ',' || r == ';' || r == ':' || r == '"' }) {
		if len(word) == 16 && strings.Trim(word, "1234"+blanks) == "" || len(word) > 2*largestSide && strings.Trim(word, "-=_*+|") != "" {
			if cells, isRow := rowOf(word); isRow && (len(cells) == 16 || len(cells) > 2*largestSide) && !strings.Contains(word, "+") {
				return word
			}
		}
	}
	return ""
}

// rowOf returns the cells of a line, and whether they look like a grid's and not like words.
func rowOf(line string) (cells []rune, isRow bool) {
	if strings.ContainsAny(line, "+=┼═─━") && !strings.ContainsAny(line, "123456789") {
		return nil, false // a rule
	}
	if strings.ContainsAny(line, "[]{}()") {
		line = puzzlefile.Plain(line)
	}
	if strings.ContainsAny(line, ",;\t") {
		fields := table.Cells(strings.ReplaceAll(line, " ", ""))
		for i, field := range fields {
			if number, decimal := strings.CutSuffix(field, ".0"); decimal && len(number) <= 2 {
				fields[i] = number // as data frames save a column that has gaps
			}
		}
		for !slices.Contains([]int{4, 9, 16}, len(fields)) && len(fields) > 4 && fields[len(fields)-1] == "" {
			fields = fields[:len(fields)-1] // a sheet is as wide as its widest row
		}
		if line = ""; slices.ContainsFunc(fields, func(field string) bool { return len(field) > 2 }) {
			line, fields = strings.Join(fields, ""), nil
		}
		for _, field := range fields {
			line += cmp.Or(field, ".") + " "
		}
	}
	cells = cellsOf(line)
	strays := slices.DeleteFunc(slices.Clone(cells), isCell)
	if len(cells) == largestSide || len(cells) > 81*2 {
		strays = slices.DeleteFunc(strays, func(r rune) bool { return 'A' <= r && r <= 'P' })
	}
	return cells, len(cells) > 2 && len(strays) <= len(cells)/9
}
