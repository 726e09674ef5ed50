package graphfile

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// mostDiagrams is how far into a file wend looks, since to read each costs a pass over the rest.
const mostDiagrams = 1000

// A document is a file's diagrams, which are read in turn.
type document struct {
	format Format
	// blank is a network that holds only the user's options.
	blank  network.Network
	unread []block
	read   int
}

// next reads the next diagram. One block may hold several, as a DOT file does.
func (d *document) next() (*network.Network, error) {
	b, n := d.unread[0], d.blank
	d.unread, d.read = d.unread[1:], d.read+1
	format := d.format
	if format == "" && slices.Contains([]string{"plantuml", "puml"}, b.language) {
		format = PlantUML // which needs no @startuml there
	}
	text := b.inPlace()
	err := parse(text, format, &n)
	if n.Rest != "" {
		b.line, b.text = strings.Count(text[:len(text)-len(n.Rest)], "\n"), n.Rest
		d.unread = slices.Insert(d.unread, 0, b)
	}
	return &n, err
}

// choose returns the diagram with a number, or the first for 0.
func (d *document) choose(number int) (*network.Network, error) {
	n, err := d.next()
	for d.read < number && len(d.unread) > 0 {
		n, err = d.next() // a fault in an earlier one does not matter
	}
	switch {
	case err != nil:
		return nil, err
	case d.read < number:
		return nil, fmt.Errorf("there is no diagram %d: the file holds %s that wend can read", number, english.Count(d.read, "diagram"))
	case number == 0 && len(d.unread) > 0:
		n.Note("diagram N", "read the first of the file's diagrams")
	}
	return n, nil
}

// A numbered is one of a file's diagrams.
type numbered struct {
	*walkable
	number int
}

// readRest returns the next few diagrams that can be read.
func (d *document) readRest() (rest []numbered) {
	const mostTried = 50
	for i := 0; i < mostTried && len(d.unread) > 0; i++ {
		if n, err := d.next(); err == nil {
			rest = append(rest, numbered{&walkable{Network: n}, d.read})
		}
	}
	return rest
}
