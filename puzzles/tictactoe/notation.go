package tictactoe

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

func (b *board) title() string {
	if b.width == 3 && b.height == 3 && b.line == 3 {
		return "Tic-tac-toe"
	}
	return fmt.Sprintf("Tic-tac-toe on %d by %d, %d in a row", b.width, b.height, b.line)
}

var tidier = strings.NewReplacer("/", "", ",", "", "|", "", " ", "", "-", ".", "_", ".", "x", "X", "o", "O", "0", "O")

// sideOf returns the side of the square board that a position fills, or 0.
func sideOf(label string) int {
	squares := len(tidier.Replace(label))
	if side := int(math.Sqrt(float64(squares))); side*side == squares {
		return side
	}
	return 0
}

func (p position) mark(square int) byte { return ".XO"[p.x>>square&1|p.o>>square&1<<1] }

func (b *board) label(p position) string {
	marks := make([]byte, b.squares())
	for square := range marks {
		marks[square] = p.mark(square)
	}
	return string(marks)
}

func (b *board) parse(label string) (p position, err error) {
	marks := tidier.Replace(label)
	if len(marks) != b.squares() || strings.Trim(marks, ".XO") != "" {
		return p, fmt.Errorf("position %s needs an X, an O or a dot for each of the %d squares", english.Excerpt(label), b.squares())
	}
	for square, mark := range marks {
		switch mark {
		case 'X':
			p.x |= 1 << square
		case 'O':
			p.o |= 1 << square
		}
	}
	if reason := b.impossibility(p); reason != "" {
		return p, fmt.Errorf("position %s is impossible: %s", english.Excerpt(label), reason)
	}
	return p, nil
}

// impossibility says why no game can reach a position, or returns "".
func (b *board) impossibility(p position) string {
	xs, os := bits.OnesCount64(p.x), bits.OnesCount64(p.o)
	if xs != os && xs != os+1 {
		return fmt.Sprintf("X has %s and O has %d, but they take turns and X goes first", english.Count(xs, "mark"), os)
	}
	last, waiting, names := p.x, p.o, "XO"
	if xs == os {
		last, waiting, names = p.o, p.x, "OX"
	}
	if b.lineIn(waiting) != 0 {
		return fmt.Sprintf("%c moved after %c had won", names[0], names[1])
	}
	shared := ^uint64(0) // the last move made all the lines at once
	for _, line := range b.lines {
		if last&line == line {
			shared &= line
		}
	}
	if shared == 0 {
		return fmt.Sprintf("%c has lines with no square in common, so play went on after a win", names[0])
	}
	return ""
}

func (b *board) status(p position) string {
	switch {
	case b.lineIn(p.x) != 0:
		return "X has won"
	case b.lineIn(p.o) != 0:
		return "O has won"
	case bits.OnesCount64(p.taken()) == b.squares():
		return "drawn"
	}
	return "XO"[p.mover():][:1] + " to move"
}

func (b *board) squareName(square int) string {
	return fmt.Sprintf("%c%d", 'a'+square%b.width, square/b.width+1)
}

func (b *board) moveName(m stategraph.Transition[position]) string {
	return b.squareName(played(m.From, m.To))
}

// aliases lets a player number the squares from 1.
func aliases(m stategraph.Transition[position]) []string {
	return []string{strconv.Itoa(1 + played(m.From, m.To))}
}

func (b *board) illegal(p position, typed string) error {
	if b.next(nil, p) == nil {
		return errors.New("the game is over: " + b.status(p))
	}
	name, _, _ := strings.Cut(strings.ToLower(typed), " ")
	for square := range b.squares() {
		if name == b.squareName(square) || name == strconv.Itoa(square+1) {
			return errors.New(b.squareName(square) + " is taken")
		}
	}
	return nil
}
