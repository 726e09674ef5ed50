// Package xmlgraph reads GraphML and GEXF. It streams through a document, and
// fetches nothing that the document refers to.
package xmlgraph

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/yed"
)

const mostNested = 200

// A document is XML being read into a network. After an error every element ends.
type document struct {
	decoder *xml.Decoder
	depth   int
	err     error

	n        *network.Network
	declared map[int32]bool
}

// An element is one that has just begun.
type element xml.StartElement

func (e element) name() string { return strings.ToLower(e.Name.Local) }

func (e element) get(attribute string) string {
	for _, a := range e.Attr {
		if strings.EqualFold(a.Name.Local, attribute) {
			return a.Value
		}
	}
	return ""
}

// read gives each element within the root, which must have the given name, to a function.
func read(text, root string, n *network.Network, each func(d *document, e element)) error {
	d := &document{decoder: xml.NewDecoder(strings.NewReader(text)), n: n, declared: map[int32]bool{}}
	d.decoder.Entity = xml.HTMLEntity
	d.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	for e := range d.children() {
		if e.name() != root {
			return textfile.Errorf(d.line(), "expected <%s>, found <%s>", root, english.Shorten(e.Name.Local))
		}
		for child := range d.children() {
			each(d, child)
		}
		if undeclared := n.Names(func(node int) bool { return !d.declared[int32(node)] }); undeclared != "" {
			n.Note("", "added the nodes that only edges name: %s", undeclared)
		}
		return d.err
	}
	if d.err == nil {
		return fmt.Errorf("expected <%s>, found no XML", root)
	}
	return d.err
}

func (d *document) line() int {
	line, _ := d.decoder.InputPos()
	return line
}

func (d *document) fail(format string, args ...any) {
	if d.err == nil {
		d.err = textfile.Errorf(d.line(), format, args...)
	}
}

// tokens yields what is left within the current element, at any depth.
func (d *document) tokens() iter.Seq[xml.Token] {
	return func(yield func(xml.Token) bool) {
		for level := d.depth; d.depth >= level && d.err == nil; {
			token, err := d.decoder.Token()
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				d.fail("bad XML: %s", syntax.Msg)
			} else if err != nil && !errors.Is(err, io.EOF) {
				d.fail("bad XML: %v", err)
			}
			switch token.(type) {
			case xml.StartElement:
				d.depth++
			case xml.EndElement:
				d.depth--
			}
			if d.depth > mostNested {
				d.fail("elements are nested more than %d deep", mostNested)
			}
			if err != nil || !yield(token) {
				return
			}
		}
	}
}

// children yields the elements directly within the current one, and skips what the caller leaves of each.
func (d *document) children() iter.Seq[element] {
	return func(yield func(element) bool) {
		level := d.depth
		for token := range d.tokens() {
			if start, ok := token.(xml.StartElement); ok && d.depth == level+1 && !yield(element(start)) {
				return
			}
		}
	}
}

// A drawing is what yEd says of a node's or an edge's looks.
type drawing struct {
	label  string
	arrows *yed.Arrows
}

// text returns the text directly within the current element, and any drawing that it holds.
func (d *document) text() (own string, drawn drawing) {
	var text strings.Builder
	level := d.depth
	for token := range d.tokens() {
		switch token := token.(type) {
		case xml.CharData:
			if d.depth == level {
				text.Write(token)
			}
		case xml.StartElement:
			switch e := element(token); {
			case e.name() == "arrows":
				drawn.arrows = &yed.Arrows{Source: e.get("source"), Target: e.get("target")}
			case drawn.label == "" && (e.name() == "nodelabel" || e.name() == "edgelabel"):
				label, _ := d.text()
				drawn.label = strings.TrimSpace(yed.Text(label))
			}
		}
	}
	return text.String(), drawn
}

// declare adds the node that an element stands for.
func (d *document) declare(e element) int32 {
	if e.get("id") == "" {
		d.fail("this node has no id")
	}
	node := d.n.Node(e.get("id"))
	d.declared[node] = true
	return node
}

// edge returns the edge that an element stands for.
func (d *document) edge(e element) network.Edge {
	if e.get("source") == "" || e.get("target") == "" {
		d.fail("this edge needs a source and a target")
	}
	return network.Edge{From: d.n.Node(e.get("source")), To: d.n.Node(e.get("target")), Line: int32(d.line())}
}
