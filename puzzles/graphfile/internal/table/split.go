package table

import (
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// A splitter reads rows by RFC 4180, with any separator. Unlike encoding/csv it
// knows comments from quoted cells, and takes a quote within a cell as it is.
type splitter struct {
	rest      string
	line      int
	separator byte
	// exact says that spaces count, and that there are no comments.
	exact bool
	// stray says that the latest row had a quote where RFC 4180 allows none.
	stray bool
}

// row reads the next row.
func (s *splitter) row() (row, error) {
	r := row{line: s.line, cells: make([]string, 0, 3)}
	for s.stray = false; ; {
		cell, err := s.cell()
		if err != nil {
			return r, err
		}
		if cell != "" || s.separator != ' ' {
			r.cells = append(r.cells, cell)
		}
		if s.rest == "" || s.take(1) == "\n" {
			return r, nil
		}
	}
}

func (s *splitter) take(n int) string {
	text := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(text, "\n")
	return text
}

func (s *splitter) restOfLine() string {
	line, _, _ := strings.Cut(s.rest, "\n")
	return line
}

func (s *splitter) endsCell(c byte) bool {
	return c == s.separator || c == '\n' || c == '\t' && s.separator == ' '
}

func (s *splitter) cell() (string, error) {
	if !s.exact {
		s.rest = strings.TrimLeft(s.rest, " ")
	}
	switch {
	case strings.HasPrefix(s.rest, `"`):
		if cell, ok := s.quoted(); ok {
			return cell, nil
		}
		if s.separator != '\t' { // which many programs write without any quoting
			return "", textfile.Errorf(s.line, "a quoted cell does not end where it should")
		}
	case s.separator == ' ' && strings.HasPrefix(s.rest, "# "):
		s.take(len(s.restOfLine()))
		return "", nil
	}
	end := s.bracketed()
	for ; end < len(s.rest) && !s.endsCell(s.rest[end]); end++ {
		s.stray = s.stray || s.rest[end] == '"'
	}
	cell := s.rest[:end]
	if s.rest = s.rest[end:]; s.exact {
		return cell, nil
	}
	return strings.TrimSpace(cell), nil
}

// bracketed returns the length of a set, a tuple or networkx's attributes that begins here, or 0.
// People and programs write these without quotes, separators and all.
func (s *splitter) bracketed() int {
	if s.exact || s.rest == "" || s.separator == '\t' {
		return 0
	}
	if kind := strings.IndexByte("{([", s.rest[0]); kind >= 0 {
		return strings.IndexByte(s.restOfLine(), "})]"[kind]) + 1
	}
	return 0
}

// quoted reads a cell in quotes, unless more follows them than the end of the cell.
func (s *splitter) quoted() (cell string, ok bool) {
	for end := 1; end < len(s.rest); end++ {
		if s.rest[end] != '"' {
			continue
		}
		after := s.rest[end+1:]
		if strings.HasPrefix(after, `"`) {
			end++
			continue
		}
		if s.separator != ' ' {
			after = strings.TrimLeft(after, " ")
		}
		if after != "" && !s.endsCell(after[0]) {
			break
		}
		return strings.ReplaceAll(s.take(len(s.rest) - len(after))[1:end], `""`, `"`), true
	}
	return "", false
}

var commentMarks = []string{"#", "%", "//"}

// commentMark returns the mark that the next line begins with, or "".
func (s *splitter) commentMark() string {
	for _, mark := range commentMarks {
		if !s.exact && strings.HasPrefix(strings.TrimLeft(s.rest, " "), mark) {
			return mark
		}
	}
	return ""
}

const sampled = 64 << 10

var withAttributes = lazy.Regexp(`(?m)^(([^\s,;#]+|\(.*\))[ \t]){2}\{('|\}$)`)

// chooseSeparator returns the one that divides the most rows cleanly. Since names
// have spaces too, those win only where the others leave many rows whole.
func chooseSeparator(text string) byte {
	text = text[:min(len(text), sampled)]
	if withAttributes().MatchString(text) {
		return ' '
	}
	best, most := byte(' '), 0
	for _, candidate := range []byte("\t;|, ") {
		score := 0
		for s := (splitter{rest: text, separator: candidate}); s.rest != ""; {
			tags := s.commentMark() != "" && !isSpacedComment(s.restOfLine()) // a comment, or a row of hashtags
			if s.commentMark() != "" && !tags {
				s.take(min(len(s.restOfLine())+1, len(s.rest)))
			} else if r, err := s.row(); err != nil {
				s.take(min(len(s.restOfLine())+1, len(s.rest)))
			} else if len(r.cells) > 1 && (s.stray || tags) {
				score += 2
			} else if len(r.cells) > 1 {
				score += 3 * max(s.line-r.line, 1) // another separator would count each line of a quoted cell
			}
		}
		if score > most && (candidate != ' ' || score > 2*most) {
			best, most = candidate, score
		}
	}
	return best
}

// hasTallCell reports whether an early row has a quoted cell of several lines, which could pass for rows of any kind.
func hasTallCell(text string, separator byte) bool {
	for s := (splitter{rest: text[:min(len(text), sampled)], separator: separator}); s.rest != "" && separator != ' '; {
		r, err := s.row()
		if err != nil {
			return false
		}
		if len(r.cells) > 1 && slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Contains(cell, "\n") }) {
			return true
		}
	}
	return false
}

// isSpacedComment reports whether a line's mark stands apart, as that of a name such as #tag does not.
func isSpacedComment(line string) bool {
	line = strings.TrimSpace(line)
	rest := strings.TrimLeft(line, line[:1])
	return rest == "" || rest[0] == ' ' || rest[0] == '\t' || line[0] != '/' && len(line)-len(rest) > 1
}

// beginsNames reports whether a comment's mark also begins names: later cells, or most rows.
func beginsNames(text, mark string, separator byte) bool {
	text = text[:min(len(text), sampled)]
	later := regexp.MustCompile(`(?m)^[^\n]*[^\s` + mark[:1] + `]` + regexp.QuoteMeta(string(separator)) + `"?` + mark + `[\pL\d]`)
	return later.MatchString(text) || 2*strings.Count(text, "\n"+mark) > strings.Count(strings.TrimSpace(text), "\n")+1
}

// split reads the rows of separated cells.
func (s *sheet) split(text string, separator byte) error {
	sp := splitter{rest: text, line: 1, separator: separator, exact: strings.HasPrefix(text, exportHeadings)}
	if declared := sp.restOfLine(); len(declared) == len("sep=;") && strings.HasPrefix(declared, "sep=") { // as Excel allows
		sp.separator = sp.take(len(declared))[len("sep=")]
	}
	s.separator, s.rows = sp.separator, make([]row, 0, strings.Count(text, "\n")+1)
	nameMarks := slices.DeleteFunc(slices.Clone(commentMarks), func(mark string) bool { return !beginsNames(text, mark, sp.separator) })
	for sp.rest != "" {
		if mark := sp.commentMark(); mark != "" && (isSpacedComment(sp.restOfLine()) || !slices.Contains(nameMarks, mark)) {
			s.skipComment(&sp, mark)
			continue
		}
		r, err := sp.row()
		if err != nil {
			return err
		}
		if r.width() > 0 {
			s.rows = append(s.rows, r)
		}
	}
	return nil
}

func (s *sheet) skipComment(sp *splitter, mark string) {
	within := splitter{line: sp.line, separator: sp.separator}
	within.rest = strings.TrimLeft(sp.take(len(sp.restOfLine())), " "+mark)
	comment, _ := within.row() // a comment need not be a row
	switch last := len(s.rows) - 1; {
	case last < 0:
		s.preamble = append(s.preamble, comment)
	case s.separator != ' ' && comment.width() > 1 && len(comment.cells) == len(s.rows[last].cells) && !s.doubted:
		s.n.Note("", "took line %d for a comment: if it is a row, put its first cell in quotes", comment.line)
		s.doubted = true
	}
}
