package klotski

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// occupants returns the block in each cell, or -1.
func (t *tray) occupants(s state) []int {
	cells := slices.Repeat([]int{-1}, t.width*t.height)
	for cell := range cells {
		for i, b := range t.blocks {
			if b.cover[s[i]]>>cell&1 != 0 {
				cells[cell] = i
			}
		}
	}
	return cells
}

func (t *tray) isWall(cell int) bool { return t.walls>>cell&1 != 0 }

func (t *tray) label(s state) string {
	var text strings.Builder
	for cell, i := range t.occupants(s) {
		if cell > 0 && cell%t.width == 0 {
			text.WriteByte('/')
		}
		switch {
		case i >= 0:
			text.WriteRune(t.blocks[i].letter)
		case t.isWall(cell):
			text.WriteByte('#')
		default:
			text.WriteByte('.')
		}
	}
	return text.String()
}

func (t *tray) parse(label string) (state, error) {
	drawings, err := readDrawings(label)
	if err != nil {
		return "", err
	}
	d := drawings[0]
	pieces, err := d.cut(nil)
	if err != nil {
		return "", err
	}
	cells := make([]byte, len(t.blocks))
	for i, b := range t.blocks {
		at := slices.IndexFunc(pieces, func(p piece) bool { return p.symbol == string(b.letter) })
		if at < 0 || d.width != t.width || d.height != t.height || d.walls() != t.walls || b.cover[pieces[at].first()] != pieces[at].cells {
			return "", fmt.Errorf("position %s does not have this puzzle's tray and blocks", english.Excerpt(label))
		}
		if cells[i] = pieces[at].first(); i == b.end-1 {
			slices.Sort(cells[b.first:b.end])
		}
	}
	return state(cells), nil
}

// moved returns the block that moved, as it is numbered afterwards, and where it came from.
func (t *tray) moved(m stategraph.Transition[state]) (block int, from byte) {
	for i, b := range t.blocks {
		if strings.IndexByte(string(m.From[b.first:b.end]), m.To[i]) < 0 {
			block = i
		}
		if strings.IndexByte(string(m.To[b.first:b.end]), m.From[i]) < 0 {
			from = m.From[i]
		}
	}
	return block, from
}

// cellName counts columns in letters and rows from the top.
func (t *tray) cellName(cell byte) string {
	return fmt.Sprintf("%c%d", 'a'+int(cell)%t.width, int(cell)/t.width+1)
}

// moveName says where a block's first cell goes. Letters would not do, since
// like blocks exchange theirs.
func (t *tray) moveName(m stategraph.Transition[state]) string {
	i, from := t.moved(m)
	return t.cellName(from) + "→" + t.cellName(m.To[i])
}

// aliases lets a player name a block by the letter it now shows, or by its cell, and then its way.
func (t *tray) aliases(m stategraph.Transition[state]) []string {
	i, from := t.moved(m)
	dx, dy := int(m.To[i])%t.width-int(from)%t.width, int(m.To[i])/t.width-int(from)/t.width
	across := strings.Repeat(" left", max(-dx, 0)) + strings.Repeat(" right", max(dx, 0))
	along := strings.Repeat(" up", max(-dy, 0)) + strings.Repeat(" down", max(dy, 0))
	letter := string(t.blocks[strings.IndexByte(string(m.From), from)].letter)
	return []string{letter + across + along, letter + along + across, t.cellName(from) + across + along, t.cellName(from) + along + across}
}
