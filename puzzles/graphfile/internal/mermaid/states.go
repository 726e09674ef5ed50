package mermaid

import (
	"cmp"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/statechart"
)

const stateID = `(\[\*\]|(?:-?[^\s\p{Cc}:{};"-])+)(?::::[\w-]+)?`

var (
	decoration = lazy.Regexp(`^(?i:(classDef|class|style|direction|click|scale|hide)[ \t]+[^\s:-].*|%%.*|#.*|note[ \t]+".*|note[ \t]+(left|right)[ \t]+of[ \t]+[^\n:]*:.*)`)
	longNote   = lazy.Regexp(`^(?i:note[ \t]+(left|right)[ \t]+of\b)`)
	endNote    = lazy.Regexp(`(?im)^\s*end note`)
	divider    = lazy.Regexp(`^--+[ \t]*(\n|%%.*|$)`)

	declaration = lazy.Regexp(`^(?i:state)[ \t]+(?:"([^"]*)"[ \t]+as[ \t]+)?` + stateID + `[ \t]*(?:<<(\w+)>>|\[\[(\w+)\]\])?(?:[ \t]*:(.*))?(\s*\{)?`)
	stereotyped = lazy.Regexp(`^(.+)(?:<<(\w+)>>|\[\[(\w+)\]\])$`)
	transition  = lazy.Regexp(`^` + stateID + `[ \t]*-->[ \t]*` + stateID + `(?:[ \t]*:(.*))?`)
	description = lazy.Regexp(`^` + stateID + `[ \t]*(?::(.*)|;|\n|%%.*|$)`)
)

var kinds = map[string]statechart.Kind{"choice": statechart.Choice, "fork": statechart.Bar, "join": statechart.Bar}

type stateDiagram struct {
	*scanner
	chart *statechart.Builder
}

func readStates(s *scanner, n *network.Network) error {
	d := stateDiagram{s, statechart.NewBuilder()}
	d.chart.Captures = true
	for s.skip(" \t\n;"); s.rest != ""; s.skip(" \t\n;") {
		d.chart.Line = s.line
		if err := cmp.Or(d.statement(), d.chart.Err()); err != nil {
			return err
		}
	}
	chart, err := d.chart.Finish()
	if err == nil {
		n.SetChart(chart, network.LabelOf)
	}
	return err
}

func (d stateDiagram) statement() error {
	switch {
	case d.match(decoration()) != nil:
	case d.match(longNote()) != nil:
		at := endNote().FindStringIndex(d.rest)
		if at == nil {
			return textfile.Errorf(d.line, `this note is never closed with "end note"`)
		}
		d.take(at[1])
	case d.match(divider()) != nil:
		d.chart.NextRegion()
	case d.rest[0] == '}':
		d.take(1)
		d.chart.Close()
	default:
		return d.stateOrArrow()
	}
	return nil
}

func (d stateDiagram) stateOrArrow() error {
	if m := d.match(declaration()); m != nil {
		id, stereotype, opens := m[2], m[3]+m[4], m[6] != ""
		if tight := stereotyped().FindStringSubmatch(id); tight != nil {
			id, stereotype = tight[1], tight[2]+tight[3]
		}
		s := d.chart.Declare(id)
		s.Kind = cmp.Or(kinds[strings.ToLower(stereotype)], s.Kind)
		if describe(s, m[1]+m[5]); opens {
			d.chart.Open(s)
		}
	} else if m := d.match(transition()); m != nil {
		d.chart.Arrow(m[1], m[2], plain(m[3]))
	} else if m := d.match(description()); m == nil {
		return d.expected("a state, or a transition such as A --> B")
	} else if m[1] != "[*]" {
		describe(d.chart.Mention(m[1]), m[2])
	}
	return nil
}

// describe adds a line to a state's label.
func describe(s *statechart.State, text string) {
	s.Label = strings.TrimSpace(s.Label + "\n" + plain(text))
}
