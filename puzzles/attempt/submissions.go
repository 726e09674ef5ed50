package attempt

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
)

// A Submission is one of the attempts in a file of many.
type Submission struct {
	Attempt
	Line int
	// Name is whose it is, if the file says.
	Name string
}

func newSubmission(line int, name, moves string) Submission {
	return Submission{Attempt{Steps: []string{english.OneLine(moves)}}, line, english.OneLine(name)}
}

// ReadSubmissions reads a file with an attempt on each line, perhaps after a number and a name.
// It may be a spreadsheet's export, whose headings say where the names and the attempts are.
func ReadSubmissions(r io.Reader) ([]Submission, error) {
	text, err := textfile.Read(r, 64<<20)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.ReplaceAll(text, "\u00a0", " "), "\n")
	for i, line := range lines {
		if isDecoration(strings.TrimSpace(line)) {
			lines[i] = ""
		}
	}
	var all []Submission
	if f, ok := findForm(lines); ok {
		all, err = f.read(lines)
	} else {
		all = readList(lines)
	}
	if err == nil && all == nil {
		return nil, errors.New("there is no attempt")
	}
	return all, err
}

func isDecoration(line string) bool {
	return puzzlefile.IsBlank(strings.Trim(line, "-=_")) || strings.HasPrefix(line, "```") || strings.HasPrefix(line, "# ")
}

// A form is a table of attempts, as its row of headings lays it out.
type form struct {
	heading int // the lines up to and with that row
	columns *table.Splitter
	// name is a column, or -1. The attempt's are from first up to end, or to the row's end if that is -1.
	name, first, end int
}

var (
	nameHeading    = lazy.Regexp(`(?i)(name|\b(reader|player|solver|student|pupil|who|team|e-?mail( address)?))\W*$`)
	attemptHeading = lazy.Regexp(`(?i)\b(attempt|answer|entry|ladder|solution|moves|steps|path|words)\W*$`)
)

// findForm looks for a row of headings, which titles may precede.
func findForm(lines []string) (f form, ok bool) {
	const mostTitles = 8
	for i, line := range lines[:min(len(lines), mostTitles)] {
		at := strings.IndexAny(line, ",;\t")
		if at < 0 || strings.Contains(line[:at], ":") {
			continue
		}
		f = form{heading: i + 1, columns: table.NewSplitter(table.Separator(line)), end: -1}
		cells := f.columns.Cells(line)
		f.name, f.first = slices.IndexFunc(cells, nameHeading().MatchString), slices.IndexFunc(cells, attemptHeading().MatchString)
		switch named, found := f.name >= 0, f.first >= 0; {
		case !named && !found, named != found && couldBeMoves(cells):
			continue
		case !found:
			f.first = f.name + 1
		default:
			if next := slices.IndexFunc(cells[f.first+1:], func(cell string) bool { return cell != "" }); next >= 0 {
				f.end = f.first + 1 + next
			}
		}
		return f, true
	}
	return f, false
}

// couldBeMoves tells a ladder that passes through a word such as "team", or a title, from a row of headings.
func couldBeMoves(cells []string) bool {
	for i := 1; i < len(cells) && cells[i] != ""; i++ {
		growth := utf8.RuneCountInString(cells[i]) - utf8.RuneCountInString(cells[i-1])
		if growth < -1 || growth > 1 || strings.Contains(cells[i], " ") {
			return false
		}
	}
	return true
}

func (f form) read(lines []string) (all []Submission, err error) {
	for row, err := range f.columns.Rows(strings.Join(lines, "\n")) {
		if row.Line <= f.heading {
			continue
		}
		if err != nil {
			return nil, err
		}
		end := len(row.Cells)
		if f.end >= 0 {
			end = min(end, f.end)
		}
		moves := table.Row{Cells: row.Cells[min(f.first, end):end]}.Filled()
		all = append(all, newSubmission(row.Line, row.Cell(f.name), strings.Join(moves, ", ")))
	}
	return all, nil
}

var (
	lineNumber = lazy.Regexp(`^\d+[.)]\s+`)
	nameColon  = lazy.Regexp(`^"?(\pL[^:,;\t]*|\pL+, \pL[^:,;\t]*):(\s.*|\pL.*|)$`)
	nameCell   = lazy.Regexp(`^("\p{Lu}[\p{Ll}.][^"]*"|\p{Lu}[\p{Ll}.][^:,;\t]*|[^\s,;]+@[^\s,;]+)[,;\t](.+)$`)
	listTitle  = lazy.Regexp(`(?i)^[^:]*(\b(attempts|answers|entries|solutions|submissions|week \d+)\b[^:]*|:)$|^(attempt|answer|ladder|solution|moves|sep=.?)$`)
)

// readList reads lines that have no headings.
func readList(lines []string) (all []Submission) {
	var entries []textfile.Line
	for i, line := range lines {
		line = lineNumber().ReplaceAllString(strings.TrimRight(strings.TrimSpace(line), ",;"), "")
		if line != "" && (entries != nil || !listTitle().MatchString(line)) {
			entries = append(entries, textfile.Line{Number: i + 1, Text: line})
		}
	}
	named := nameColon
	if beginWithNames(entries) {
		named = nameCell
	}
	for _, line := range entries {
		name, moves := "", line.Text
		if m := briefLine().FindStringSubmatch(moves); m != nil {
			moves = m[2]
		} else if m := named().FindStringSubmatch(moves); m != nil {
			name, moves = m[1], m[2]
		}
		all = append(all, newSubmission(line.Number, strings.Trim(name, `"`), strings.ReplaceAll(moves, `"`, "")))
	}
	return all
}

// beginWithNames reports whether each line's first cell looks like a name, and not all are the same.
func beginWithNames(lines []textfile.Line) bool {
	var names []string
	for _, line := range lines {
		m := nameCell().FindStringSubmatch(line.Text)
		if m == nil || nameColon().MatchString(line.Text) {
			return false
		}
		names = append(names, m[1])
	}
	return len(slices.Compact(names)) > 1
}
