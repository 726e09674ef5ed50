package puzzlefile

import (
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

var (
	setLine   = lazy.Regexp(`^\s*'?([^\s']+)'?((?: +--[a-z]+ +\S+)*) *(# par \d.*)?[\s,;]*$`)
	setOption = lazy.Regexp(`--([a-z]+) +'?([^\s']+)`)
)

// CutOptions takes apart a line on which a puzzle was set, such as "123/704/685 --to 123/804/765  # par 4".
// Any other text is returned as it is, with no options.
func CutOptions(text string) (board string, options map[string]string) {
	if !isSet(text) {
		return text, nil
	}
	parts, options := setLine().FindStringSubmatch(text), map[string]string{}
	for _, option := range setOption().FindAllStringSubmatch(parts[2], -1) {
		options[option[1]] = option[2]
	}
	return parts[1], options
}

func isSet(line string) bool {
	return (strings.Contains(line, " --") || strings.Contains(line, " # par ")) && setLine().MatchString(line)
}

// KlotskiBoards is the [Splitter] for Klotski. A file is one puzzle, on no line in particular, unless
// it has more one-line boards than a start and a goal, or boards that were set with a par.
func KlotskiBoards(r io.Reader) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		text, err := textfile.Read(r, 1<<20)
		var boards []textfile.Line
		for i, line := range strings.Split(text, "\n") {
			if words := Words(line); isSet(line) || len(words) == 1 && strings.Count(line, "/") > 1 && !strings.Contains(line, "//") {
				boards = append(boards, textfile.Line{Number: i + 1, Text: strings.Trim(line, ",; \t")})
			}
		}
		if len(boards) <= 2 && !slices.ContainsFunc(boards, func(line textfile.Line) bool { return isSet(line.Text) }) {
			boards = []textfile.Line{{Text: text + "\n"}} // an empty file is not the same as no board
		}
		for _, board := range boards {
			if !yield(board, err) {
				return
			}
		}
	}
}
