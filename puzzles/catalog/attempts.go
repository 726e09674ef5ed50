package catalog

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/textfile"
)

// A Submission is one of the attempts in a file of many.
type Submission struct {
	Attempt
	Line int
	// Name is whose it is, if the file says.
	Name string
}

var (
	lineNumber  = regexp.MustCompile(`^\d+[.)]\s+`)
	namedLine   = regexp.MustCompile(`^"?(\pL[^:,;\t]*|\pL+, \pL[^:,;\t]*):(\s.*|\pL.*|)$`)
	firstCell   = regexp.MustCompile(`^("[^"]*"|[^,;\t]*)[,;\t](.*)$`)
	nameHeading = regexp.MustCompile(`(?i)^(.*name|reader|player|solver|student|pupil|who|team|e-?mail)$`)
	properName  = regexp.MustCompile(`^\p{Lu}(\p{Ll}|\.).*$|^\S+@\S+$`)
	otherTitle  = regexp.MustCompile(`(?i)\b(attempts|answers|entries|solutions|submissions|week \d+)\b|^(attempt|answer|ladder|solution|moves)$`)
)

// ReadSubmissions reads a file with an attempt on each line. A line may begin with
// a number, and with a name and a colon. In a table, the first column holds names
// if its heading says so, or if they look like names and the rows differ in them.
func ReadSubmissions(r io.Reader) (all []Submission, err error) {
	var lines []textfile.Line
	for line, err := range textfile.Lines(r) {
		if err != nil {
			return nil, err
		}
		line.Text = lineNumber.ReplaceAllString(strings.TrimRight(strings.TrimSpace(line.Text), ",;"), "")
		if !puzzlefile.IsBlank(line.Text) && !strings.HasPrefix(line.Text, "#") && strings.Trim(line.Text, "-=_ ") != "" {
			lines = append(lines, line)
		}
	}
	lines, inColumns := dropHeadings(lines)
	for _, line := range lines {
		s, moves := Submission{Line: line.Number}, line.Text
		if m := briefLine.FindStringSubmatch(moves); m != nil {
			moves = m[2]
		} else if inColumns {
			s.Name, moves = cutCell(moves)
		} else if m := namedLine.FindStringSubmatch(moves); m != nil {
			s.Name, moves = strings.TrimSpace(m[1]), m[2]
		}
		s.Steps = []string{strings.TrimSpace(unquoted.Replace(moves))}
		all = append(all, s)
	}
	if all == nil {
		return nil, errors.New("there is no attempt")
	}
	return all, nil
}

var unquoted = strings.NewReplacer(`"`, "", "\t", " ")

// dropHeadings leaves out a title and the headings of columns, and reports whether the first column has names.
func dropHeadings(lines []textfile.Line) (rest []textfile.Line, named bool) {
	for len(lines) > 1 {
		if first, others := cutCell(lines[0].Text); others != "" && nameHeading.MatchString(first) && !looksLikeMoves(lines) {
			return lines[1:], true
		}
		if !otherTitle.MatchString(lines[0].Text) && !strings.HasSuffix(lines[0].Text, ":") {
			break
		}
		lines = lines[1:]
	}
	var names []string
	for _, line := range lines {
		name, others := cutCell(line.Text)
		if others == "" || !properName.MatchString(name) || namedLine.MatchString(line.Text) {
			return lines, false
		}
		names = append(names, name)
	}
	return lines, len(slices.Compact(names)) > 1
}

// looksLikeMoves reports whether the first two lines begin alike, as ladders from the word "name" do.
func looksLikeMoves(lines []textfile.Line) bool {
	first, _ := cutCell(lines[0].Text)
	second, _ := cutCell(lines[1].Text)
	return strings.EqualFold(first, second)
}

func cutCell(line string) (first, rest string) {
	if m := firstCell.FindStringSubmatch(line); m != nil {
		return strings.Trim(m[1], `" `), m[2]
	}
	return line, ""
}
