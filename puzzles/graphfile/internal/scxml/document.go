package scxml

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/statechart"
)

const xinclude = "http://www.w3.org/2001/XInclude"

// An element is one of a document's, without its text.
type element struct {
	// name is empty if it belongs to another vocabulary, as an editor's notes do.
	name       string
	attributes map[string]string
	children   []*element
	line       int
}

// parse returns a document's root. The decoder expands no entity that a document defines, and fetches nothing.
func parse(text string) (*element, error) {
	decoder := xml.NewDecoder(strings.NewReader(strings.TrimLeft(text, " \t")))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	document := &element{}
	for open := []*element{document}; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, textfile.Errorf(syntax.Line, "bad XML: %s", syntax.Msg)
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, textfile.Errorf(line, "bad XML: %v", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > statechart.MostNested {
				return nil, textfile.Errorf(line, "elements are nested more than %d deep", statechart.MostNested)
			}
			if token.Name.Local == "include" && (token.Name.Space == xinclude || token.Name.Space == "xi") {
				return nil, includes(line)
			}
			e, parent := newElement(token, line), open[len(open)-1]
			parent.children, open = append(parent.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
	if len(document.children) != 1 || document.children[0].name != "scxml" {
		return nil, errors.New("an SCXML document is one <scxml> element")
	}
	return document.children[0], nil
}

func newElement(start xml.StartElement, line int) *element {
	e := &element{attributes: map[string]string{}, line: line}
	if space := start.Name.Space; space == "" || strings.HasSuffix(strings.ToLower(strings.TrimRight(space, "/")), "/scxml") {
		e.name = strings.ToLower(start.Name.Local)
	}
	for _, a := range start.Attr {
		if a.Name.Space == "" || a.Name.Local == "cond" {
			e.attributes[strings.ToLower(a.Name.Local)] = strings.TrimSpace(a.Value)
		}
	}
	return e
}

func includes(line int) error {
	return textfile.Errorf(line, "part of the machine is in another file, which wend does not open: paste it in")
}
