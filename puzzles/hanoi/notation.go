package hanoi

import (
	"fmt"
	"math/bits"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/stategraph"
)

func letter(peg int) rune { return rune('A' + peg) }

func (t *towers) label(s state) string {
	letters := make([]byte, t.disks)
	for disk := range letters {
		letters[disk] = byte(letter(t.pegOf(s, disk)))
	}
	return string(letters)
}

func (t *towers) parse(label string) (state, error) {
	letters := []rune(strings.ToUpper(label))
	if len(letters) != t.disks {
		return 0, fmt.Errorf("state %s needs a peg letter for each of the %s", english.Excerpt(label), english.Count(t.disks, "disk"))
	}
	var s state
	for disk, r := range letters {
		if r < 'A' || r > letter(t.pegs-1) {
			return 0, fmt.Errorf("state %q has no peg %q: the pegs are A to %c", label, string(r), letter(t.pegs-1))
		}
		s = t.with(s, disk, int(r-'A'))
	}
	return s, nil
}

// moved returns the smallest disk that two states put on different pegs, and those pegs.
func (t *towers) moved(before, after state) (disk, from, to int) {
	disk = bits.TrailingZeros64(uint64(before^after)) / int(t.width)
	return disk, t.pegOf(before, disk), t.pegOf(after, disk)
}

func (t *towers) moveName(m stategraph.Transition[state]) string {
	disk, from, to := t.moved(m.From, m.To)
	return fmt.Sprintf("disk %d %c→%c", disk+1, letter(from), letter(to))
}

func (t *towers) aliases(m stategraph.Transition[state]) []string {
	_, from, to := t.moved(m.From, m.To)
	aliases := []string{fmt.Sprintf("%c→%c", letter(from), letter(to))}
	if t.disks != 2 { // or "AC" would be a state too
		aliases = append(aliases, fmt.Sprintf("%c%c", letter(from), letter(to)))
	}
	return aliases
}

var typedMove = lazy.Regexp(`^(?:DISK (\d+) )?([A-Z])[-> →]*([A-Z])\b`)

func (t *towers) illegal(s state, typed string) error {
	first, _, _ := strings.Cut(typed, " ")
	if after, err := t.parse(first); err == nil && after != s {
		disk, from, to := t.moved(s, after)
		if t.with(s, disk, to) != after {
			return fmt.Errorf("%s to %s moves more than one disk", t.label(s), t.label(after))
		}
		if t.top(s, from) != disk {
			return fmt.Errorf("disk %d lies under disk %d", disk+1, t.top(s, from)+1)
		}
		return t.forbidden(s, from, to)
	}
	if m := typedMove().FindStringSubmatch(strings.ToUpper(typed)); m != nil {
		return t.forbidden(s, int(m[2][0]-'A'), int(m[3][0]-'A'))
	}
	return nil
}

func (t *towers) forbidden(s state, from, to int) error {
	switch {
	case max(from, to) >= t.pegs:
		return fmt.Errorf("there is no peg %c", letter(max(from, to)))
	case t.disksOn(s, from) == 0:
		return fmt.Errorf("peg %c is empty", letter(from))
	case !t.allows(from, to):
		return fmt.Errorf("the %s rule allows no move from %c to %c", t.rule, letter(from), letter(to))
	case t.top(s, to) < t.top(s, from):
		return fmt.Errorf("disk %d cannot go on the smaller disk %d", t.top(s, from)+1, t.top(s, to)+1)
	}
	return nil
}

// top returns the top disk of a peg, or a number past all disks if it is empty.
func (t *towers) top(s state, peg int) int {
	return bits.TrailingZeros64(t.disksOn(s, peg)) / int(t.width)
}
