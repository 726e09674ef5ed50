// Package plantuml reads PlantUML's state diagrams. It does not run the preprocessor, so it includes no file.
package plantuml

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/statechart"
)

var (
	opening = lazy.Regexp(`(?im)^[ \t]*@start[a-z]+.*`)
	closing = lazy.Regexp(`(?im)^[ \t]*@end[a-z]+.*`)
	// PlantUML takes arrows alone for a sequence diagram.
	signOfStates = lazy.Regexp(`(?im)^[\t\pZ]*(state[\t\pZ]+[^\s:-]|\[\*\]|[^'\n]*->[\t\pZ]*\[\*\]|hide[ \t]+empty[ \t]+description)`)
)

// firstStateDiagram returns the bounds of the statements of the first in a text, and whether there is one.
func firstStateDiagram(text string) (begin, end int, found bool) {
	for end < len(text) {
		if at := opening().FindStringIndex(text[end:]); at != nil {
			begin = end + at[1]
		} else if end > 0 {
			break
		}
		end = len(text)
		if at := closing().FindStringIndex(text[begin:]); at != nil {
			end = begin + at[0]
		}
		if signOfStates().MatchString(text[begin:end]) {
			return begin, end, true
		}
		end++
	}
	return 0, 0, false
}

// HasStates reports whether a text holds a state diagram.
func HasStates(text string) bool {
	_, _, found := firstStateDiagram(text)
	return found
}

// Read reads the first state diagram of a text.
func Read(text string, n *network.Network) error {
	begin, end, found := firstStateDiagram(text)
	if !found {
		return errors.New(`of PlantUML's diagrams only state diagrams can be read, and this has no [*] and no "state"`)
	}
	if at := opening().FindStringIndex(text[end:]); at != nil && HasStates(text[end+at[0]:]) {
		n.Rest = text[end+at[0]:]
	}
	n.IsCost("label")
	d := &diagram{n: n, chart: statechart.NewBuilder(), notes: map[string]bool{}}
	d.chart.Line = strings.Count(text[:begin], "\n")
	statements := strings.ReplaceAll(text[begin:end], "\u00a0", " ") // as a web page indents them
	var statement strings.Builder
	for line := range strings.Lines(statements) {
		d.chart.Line++
		if d.until == nil {
			line = comment().ReplaceAllString(line, "")
		}
		line, continues := strings.CutSuffix(strings.TrimSpace(line), `\`)
		if statement.WriteString(line); continues {
			continue
		}
		if err := cmp.Or(d.statement(statement.String()), d.chart.Err()); err != nil {
			return err
		}
		statement.Reset()
	}
	if d.until != nil {
		return textfile.Errorf(d.skippedFrom, "what begins here is never closed")
	}
	chart, err := d.chart.Finish()
	if err == nil {
		n.SetChart(chart, network.LabelOf)
		n.NoteTwins()
	}
	return err
}

const (
	id = `[\pL\pN\pM_.]+`
	// arrowEnd is a state, [*], history, or a bar between equals signs.
	arrowEnd = `(\[\*\]|(?:` + id + `)?\[H\*?\]|==+` + id + `==+|` + id + `|"[^"]+")[ \t]*(?:<<([^>]*)>>)?[ \t]*(?:#\w+)?`
	style    = `(?:\[([^\]]*)\])?`
	shaft    = `-+` + style + `(?:left|right|up|down|le?|ri?|u|do?)?` + style + `-*`
)

var (
	comment = lazy.Regexp(`^\s*'.*|/'.*?'/`)
	arrow   = lazy.Regexp(`(?i)^` + arrowEnd + `[ \t]*(?:x?` + shaft + `(>)(?:o[ \t])?|(?:o?<)` + shaft + `(?:x[ \t])?)[ \t]*` + arrowEnd + `[ \t]*(?::(.*))?$`)
	// After its name, a state may have stereotypes, a link, colours and tags, and then a description or its braces.
	declaration = lazy.Regexp(`(?i)^state[ \t]+(?:"([^"]*)"[ \t]+as[ \t]+(` + id + `)|(` + id + `)(?:[ \t]+as[ \t]+"([^"]*)")?|"([^"]*)")` +
		`((?:[ \t]*(?:<<[^>]*>>|\[\[.*?\]\]|##?(?:[^\s:{]|:[^\s{])+|\$\w+))*)[ \t]*(?::.*|(\{|\bbegin)[ \t]*(\})?)?$`)
	stereotype  = lazy.Regexp(`<<([^>]*)>>`)
	description = lazy.Regexp(`^(` + id + `|"[^"]+")[ \t]*:`)
	endOfState  = lazy.Regexp(`(?i)^(\}|end ?state)$`)
	frame       = lazy.Regexp(`(?i)^frame[ \t].*\{$`)
	divider     = lazy.Regexp(`^(--+|\|\|+)$`)

	title        = lazy.Regexp(`(?i)^title(?:[ \t]*:|[ \t])(.*)`)
	floatingNote = lazy.Regexp(`(?i)^note[ \t]+(?:".*"[ \t]+)?as[ \t]+(` + id + `)`)
	dottedLink   = lazy.Regexp(`^(` + id + `)[ \t]+[-.]+\w*[-.]*>?[ \t]+(` + id + `)$`)
	decoration   = lazy.Regexp(`(?i)^(!(theme|pragma)|skinparam\w*|skin|hide|show|scale|caption|mainframe|allow_?mixing|set|sprite|url|note|((left|right|center)[ \t]+)?(header|footer)|(left to right|top to bottom) direction)\b`)
)

// blocks pairs the first line of what has no bearing on the machine with its last.
var blocks = [][2]func() *regexp.Regexp{
	{lazy.Regexp(`^/'`), lazy.Regexp(`'/`)},
	{lazy.Regexp(`(?i)^note[ \t]+([^:"#]|#([^\s:]|:\S)*)*$`), lazy.Regexp(`(?i)^end ?note$`)},
	{lazy.Regexp(`(?i)^(skinparam|sprite)\b.*\{$`), lazy.Regexp(`^\}$`)},
	{lazy.Regexp(`(?i)^<style>$`), lazy.Regexp(`(?i)</style>`)},
	{lazy.Regexp(`(?i)^(legend([ \t]+\w+)*|title|caption|((left|right|center)[ \t]+)?(header|footer))$`), lazy.Regexp(`(?i)^end ?(legend|title|caption|header|footer)$`)},
}

// kinds gives the meaning of each stereotype that has one. The points on a state's border are passed as a choice is.
var kinds = map[string]statechart.Kind{
	"start": statechart.Initial, "end": statechart.FinalMarker, "fork": statechart.Bar, "join": statechart.Bar,
	"history": statechart.ShallowHistory, "history*": statechart.DeepHistory, "choice": statechart.Choice,
	"entrypoint": statechart.Choice, "exitpoint": statechart.Choice, "inputpin": statechart.Choice, "outputpin": statechart.Choice,
	"expansioninput": statechart.Choice, "expansionoutput": statechart.Choice,
}

type diagram struct {
	n     *network.Network
	chart *statechart.Builder
	notes map[string]bool // by id
	// dotsAreLetters says that an id such as A.B does not mean the B within A.
	dotsAreLetters bool
	// until matches the last line of a block that is being skipped.
	until       *regexp.Regexp
	skippedFrom int
}

func (d *diagram) statement(line string) error {
	switch {
	case line == "":
	case d.until != nil:
		if d.until.MatchString(line) {
			d.until = nil
		}
	case endOfState().MatchString(line):
		d.chart.Close()
	case strings.EqualFold(english.OneLine(line), "set separator none"):
		d.dotsAreLetters = true
	case frame().MatchString(line): // which only groups what is in it
		d.chart.Reopen()
	case divider().MatchString(line):
		d.chart.NextRegion()
	case d.readArrow(line), d.readDeclaration(line), d.skips(line):
	case description().MatchString(line): // which is shown below the state's name
		d.chart.Mention(d.idOf(description().FindStringSubmatch(line)[1]))
	case line[0] == '!':
		return textfile.Errorf(d.chart.Line, "wend does not run PlantUML's preprocessor, which %s needs: give it the output of plantuml -preproc", english.Excerpt(strings.Fields(line)[0]))
	default:
		return textfile.Errorf(d.chart.Line, "expected a state, or a transition such as A --> B, found %s", english.Excerpt(line))
	}
	return nil
}

func (d *diagram) readArrow(line string) bool {
	m := arrow().FindStringSubmatch(line)
	if m == nil {
		return false
	}
	if d.notes[m[1]] || d.notes[m[8]] {
		return true
	}
	from, to, styles, isForward := d.end(m[1], m[2]), d.end(m[8], m[9]), m[3]+m[4]+m[6]+m[7], m[5] != ""
	if !isForward && d.n.Direction != network.OneWay {
		from, to = to, from
	}
	if !strings.Contains(strings.ToLower(styles), "hidden") {
		d.chart.Arrow(from, to, plain(m[10]))
	}
	return true
}

// end returns what the builder calls one end of an arrow, which may declare it too.
func (d *diagram) end(text, stereotype string) string {
	if strings.HasSuffix(text, "]") {
		return strings.Replace(text, "[h", "[H", 1)
	}
	if text[0] == '=' {
		stereotype = "fork"
	}
	s := d.chart.Mention(d.idOf(text))
	s.Kind = cmp.Or(kinds[strings.ToLower(stereotype)], s.Kind)
	return s.ID
}

// idOf reads a state's id, which may follow those of the states around it, with dots between.
func (d *diagram) idOf(text string) string {
	text = strings.Trim(text, `"=`)
	if path := strings.Split(text, "."); len(path) > 1 && !d.dotsAreLetters && !d.chart.Has(text) && d.chart.Has(path[len(path)-2]) {
		return d.chart.Within(d.chart.Mention(path[len(path)-2]), path[len(path)-1], text).ID
	}
	return text
}

func (d *diagram) readDeclaration(line string) bool {
	m := declaration().FindStringSubmatch(line)
	if m == nil {
		return false
	}
	s := d.chart.Declare(d.idOf(cmp.Or(m[2], m[3], m[5], `""`)))
	s.Label = cmp.Or(plain(m[1]+m[4]), s.Label)
	for _, given := range stereotype().FindAllStringSubmatch(m[6], -1) {
		s.Kind = cmp.Or(kinds[strings.ToLower(strings.TrimSpace(given[1]))], s.Kind)
	}
	if m[7] != "" && m[8] == "" {
		d.chart.Open(s)
	}
	return true
}

// skips passes over a line that only affects how the diagram looks, and reports whether it is one.
func (d *diagram) skips(line string) bool {
	if m := floatingNote().FindStringSubmatch(line); m != nil {
		d.notes[m[1]] = true
	}
	for _, block := range blocks {
		if block[0]().MatchString(line) {
			d.until, d.skippedFrom = block[1](), d.chart.Line
			return true
		}
	}
	if m := title().FindStringSubmatch(line); m != nil {
		d.n.Title, _, _ = strings.Cut(plain(m[1]), "\n")
		return true
	}
	link := dottedLink().FindStringSubmatch(line)
	return decoration().MatchString(line) && !description().MatchString(line) || link != nil && (d.notes[link[1]] || d.notes[link[2]])
}

var (
	lineBreak = lazy.Regexp(`[ \t]*\\[nlr][ \t]*`)
	markup    = lazy.Regexp(`(?i)</?(b|i|u|s|w|sub|sup|color|size|font|back|img)([ :][^>]*)?>|<[&$][\w-]+>|\*\*|""`)
)

// plain returns the text that PlantUML shows for a label.
func plain(label string) string {
	return strings.TrimSpace(markup().ReplaceAllString(lineBreak().ReplaceAllString(label, "\n"), ""))
}
