package canvas

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
)

// A NamedColor is a colour with a word for what it means.
type NamedColor struct {
	Name string
	color.NRGBA
}

// A styleSheet names the colours and styles of a TikZ picture, as they are first used.
type styleSheet struct {
	given   []NamedColor // the paper first
	colors  map[color.NRGBA]tint
	defined map[string]bool
	styles  map[string]string // names, by their definitions
	counts  map[string]int    // of the names with each stem

	colorLines, styleLines strings.Builder
}

// A tint is a colour as xcolor writes it, with the name of the one that it is made from.
type tint struct{ base, expression string }

func newStyleSheet(given []NamedColor) styleSheet {
	return styleSheet{given: given, colors: map[color.NRGBA]tint{}, defined: map[string]bool{}, styles: map[string]string{}, counts: map[string]int{}}
}

// shape returns the name of the style for a path.
func (s *styleSheet) shape(style Style) string {
	fill := func() string { return "fill=" + s.tint(style.Fill).expression }
	if style.Width <= 0 {
		return s.style(s.tint(style.Fill).base+" fill", fill())
	}
	ink := s.tint(style.Color)
	line := "draw=" + ink.expression + ", line width=" + number(style.Width) + "bp"
	if style.Fill.A == 0 {
		return s.style(ink.base+" line", line)
	}
	return s.style(ink.base+" card", line+", "+fill())
}

// text returns the name of the style for a node. It scales one size of type, since TeX's own fonts come in only a few.
func (s *styleSheet) text(f Font) string {
	ink, anchor := s.tint(f.Color), map[Align]string{Left: " west", Right: " east"}[f.Align]
	definition := fmt.Sprintf("text=%s, anchor=base%s, scale=%.3f", ink.expression, anchor, f.Size/10)
	if f.Bold {
		return s.style(ink.base+" bold text", definition+`, font=\wendfont\bfseries`)
	}
	return s.style(ink.base+" text", definition)
}

func (s *styleSheet) style(stem, definition string) string {
	if s.styles[definition] == "" {
		s.counts[stem]++
		s.styles[definition] = strings.TrimSuffix(stem+" "+strconv.Itoa(s.counts[stem]), " 1")
		fmt.Fprintf(&s.styleLines, "  %s/.style={%s},\n", s.styles[definition], definition)
	}
	return s.styles[definition]
}

func (s *styleSheet) tint(c color.NRGBA) tint {
	if _, known := s.colors[c]; !known {
		s.colors[c] = s.express(c)
	}
	return s.colors[c]
}

// express gives a colour as one that has a name, or else as a tint of one, so that editing that changes both.
func (s *styleSheet) express(c color.NRGBA) tint {
	for _, named := range s.given {
		if named.NRGBA == c {
			return tint{named.Name, s.define(named)}
		}
	}
	paper := s.given[0]
	for _, named := range s.given {
		for percent := range 100 {
			near := func(from, to, want uint8) bool {
				return math.Abs(float64(from)+(float64(to)-float64(from))*float64(percent)/100-float64(want)) <= 0.6
			}
			if near(paper.R, named.R, c.R) && near(paper.G, named.G, c.G) && near(paper.B, named.B, c.B) {
				return tint{named.Name, fmt.Sprintf("%s!%d!%s", s.define(named), percent, s.define(paper))}
			}
		}
	}
	s.counts["shade"]++
	own := NamedColor{"shade" + strconv.Itoa(s.counts["shade"]), c}
	return tint{own.Name, s.define(own)}
}

func (s *styleSheet) define(c NamedColor) (name string) {
	name = "wend" + english.Sentence(c.Name)
	if !s.defined[name] {
		s.defined[name] = true
		fmt.Fprintf(&s.colorLines, "\\definecolor{%s}{HTML}{%02X%02X%02X}%%\n", name, c.R, c.G, c.B)
	}
	return name
}
