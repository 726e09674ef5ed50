package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
)

const (
	controls   = "\x00\x01\x1b\r\x7f\u009b\u202e\u2066\ufffe\uffff"
	spelledOut = `\x00\x01\x1b\r\x7f\u009b\u202e\u2066\ufffe\uffff`
)

func wantWellFormed(t *testing.T, what string, data []byte, isXML bool) {
	t.Helper()
	if bytes.ContainsAny(data, controls) || !utf8.Valid(data) {
		t.Errorf("%s holds a control character: %.2000q", what, data)
	}
	for decoder := xml.NewDecoder(bytes.NewReader(data)); isXML; {
		_, err := decoder.Token()
		if isXML = err == nil; err != nil && !errors.Is(err, io.EOF) {
			t.Errorf("%s: %v", what, err)
		}
	}
}

func TestEveryFormatWritesAControlCharacterAsItsEscape(t *testing.T) {
	scene := func(text string, o Options) *Scene {
		o.Title, o.Width = "a"+text, 200
		return show(t, trail([]string{"b" + text, "c"}), puzzles.WholeView, o)
	}
	all, raw, typed := scene(controls+"\xff", Options{}), scene("\u009b", Options{}), scene(`\u009b`, Options{})
	for _, format := range Formats() {
		if format != PNG && format != PDF && format != GIF {
			wantWellFormed(t, string(format), write(t, all, format), format == SVG || format == GraphML)
		}
		// JSON, which the page holds too, has escapes of its own.
		if format != JSON && format != HTML && !bytes.Equal(write(t, raw, format), write(t, typed, format)) {
			t.Errorf("the %s is not as it would be with the escape typed out", format)
		}
	}
	for _, o := range []Options{{Plain: true}, {Animate: true}} {
		wantWellFormed(t, "the SVG", write(t, scene(controls, o), SVG), true)
	}
}

func TestAnExportWithControlCharactersReadsBack(t *testing.T) {
	s := show(t, trail([]string{"a" + controls, "a\x02"}), puzzles.WholeView, Options{})
	for format, want := range map[Format]string{JSON: controls, CSV: spelledOut, DOT: spelledOut, GraphML: spelledOut, Mermaid: spelledOut} {
		back := show(t, must(graphfile.Read(bytes.NewReader(write(t, s, format)), "", graphfile.Options{})), puzzles.WholeView, Options{})
		if got := back.diagram.Label(0); got != "a"+want || len(back.diagram.Nodes) != 2 {
			t.Errorf("%s gives %d nodes, the first %q", format, len(back.diagram.Nodes), got)
		}
	}
}

func TestAnAuthorsDOTLosesItsControlCharacters(t *testing.T) {
	const text = "digraph \"\x1b\" { \"a\u009b\" -> b [label=\"\ufffe &#27; &#xFFFE; &#xD800; &#0;\", \"\x1b\"=1]; b [label=<\x7f&#155;>] }"
	s := show(t, must(graphfile.Read(strings.NewReader(text), graphfile.DOT, graphfile.Options{})), puzzles.WholeView, Options{Plain: true})
	wantWellFormed(t, "the DOT", write(t, s, DOT), false)
	wantWellFormed(t, "the SVG", write(t, s, SVG), true)
}
