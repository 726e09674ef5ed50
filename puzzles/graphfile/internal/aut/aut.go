// Package aut reads a labelled transition system in the Aldebaran format of CADP and mCRL2.
package aut

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// mostStates bounds what a heading of a few bytes can ask for.
const mostStates = 20_000_000

var heading = lazy.Regexp(`^(?i:des)\s*\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*\)$`)

// Read reads a heading, "des (start, transitions, states)", and a line "(from, label, to)" for each transition.
func Read(text string, n *network.Network) error {
	n.IsCost("label")
	number, promised := 0, -1
	for line := range strings.Lines(text) {
		number++
		var err error
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#' || line[0] == '%':
		case promised < 0:
			promised, err = readHeading(line, n)
		default:
			err = readTransition(line, number, n)
		}
		if err != nil {
			return &textfile.Error{Line: number, Err: err}
		}
	}
	if promised < 0 {
		return errNoHeading
	}
	if promised != len(n.Edges) {
		return fmt.Errorf("the heading promises %s, but the file has %s", english.Count(promised, "transition"), english.Number(len(n.Edges)))
	}
	return nil
}

var errNoHeading = errors.New(`an Aldebaran file begins with "des (start, transitions, states)"`)

func readHeading(line string, n *network.Network) (transitions int, err error) {
	m := heading().FindStringSubmatch(line)
	if m == nil && strings.Contains(line, "/") {
		return 0, errProbabilistic
	} else if m == nil {
		return 0, errNoHeading
	}
	transitions, _ = strconv.Atoi(m[2]) // at worst the largest int
	states, _ := strconv.Atoi(m[3])
	if states > mostStates {
		return 0, errors.New("the graph has more than " + english.Count(mostStates, "state"))
	}
	n.Nodes = make([]network.Node, states)
	for i := range n.Nodes {
		n.Nodes[i].Name = strconv.Itoa(i)
	}
	start, err := state(m[1], n)
	if err == nil {
		n.Nodes[start].Start = true
	}
	return transitions, err
}

var errProbabilistic = errors.New("the file gives probabilities, and only plain transitions can be read")

func readTransition(line string, number int, n *network.Network) error {
	first, last := strings.IndexByte(line, ','), strings.LastIndexByte(line, ',')
	if first == last || line[0] != '(' || line[len(line)-1] != ')' {
		return errors.New(`expected a transition such as (0, "label", 1), found ` + english.Excerpt(line))
	}
	label := strings.TrimSpace(line[first+1 : last])
	if len(label) > 1 && label[0] == '"' && label[len(label)-1] == '"' {
		label = label[1 : len(label)-1]
	}
	from, err := state(line[1:first], n)
	if err != nil {
		return err
	}
	to, err := state(line[last+1:len(line)-1], n)
	n.Join(network.Edge{From: from, To: to, Line: int32(number)}, label, label)
	return err
}

func state(text string, n *network.Network) (int32, error) {
	text = strings.TrimSpace(text)
	number, err := strconv.Atoi(text)
	switch {
	case strings.Contains(text, "/"):
		return 0, errProbabilistic
	case err != nil || number < 0 || number >= len(n.Nodes):
		return 0, errors.New("there is no state " + english.Excerpt(text) + ": the heading gives " + english.Count(len(n.Nodes), "state") + ", numbered from 0")
	}
	return int32(number), nil
}
