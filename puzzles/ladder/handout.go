package ladder

import (
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/ladder/internal/wordlist"
	"example.com/wend/puzzles/picture"
)

func (l *ladder) handout(rungs []rung) picture.Handout {
	h := picture.Handout{
		Start: l.spell(l.From) + " " + l.spell(l.To), Title: "Word ladders", Task: l.task(), Par: "Par " + english.Number(len(rungs)-1),
		Question: picture.Exhibit{Picture: l.draw(rungs, false)}, Answer: picture.Exhibit{Picture: l.draw(rungs, true)},
	}
	level := defaultLevel
	for _, r := range rungs[1 : len(rungs)-1] { // the ends may be of any level
		e, _ := l.list.find(r.word)
		level = max(level, e.level)
	}
	if level > defaultLevel {
		h.Options = []string{levelOption(level)}
	}
	return h
}

func (l *ladder) task() string {
	moves := "change one letter"
	if l.moves.Resize {
		moves = "change, add or drop one letter"
	}
	if l.moves.Anagrams {
		moves += " or rearrange them all"
	}
	task := "Go from the top word to the bottom one. At each step " + moves + ", to make another word."
	if l.list.folds {
		task += " Accents do not count."
	}
	return task
}

// draw sets a ladder down the page, with a box for each letter. Unless it is
// solved, only the ends are filled in.
func (l *ladder) draw(rungs []rung, solved bool) (p picture.Picture) {
	const side, gap, rule = 24.0, 5.0, 0.7
	rows := make([][]string, len(rungs))
	for i, r := range rungs {
		rows[i] = l.boxes(r.word)
		p.Width = max(p.Width, side*float64(len(rows[i])))
	}
	line := func(x1, y1, x2, y2 float64, color picture.Color) {
		p.Add(picture.Line{X1: x1, Y1: y1, X2: x2, Y2: y2, Width: rule, Color: color})
	}
	for i, letters := range rows {
		isEnd, width := i == 0 || i == len(rows)-1, side*float64(len(letters))
		left, top, ink := (p.Width-width)/2, float64(i)*(side+gap), picture.Ink
		right, bottom := left+width, top+side
		if isEnd {
			p.Add(picture.Rect{X: left, Y: top, Width: width, Height: side})
			ink = picture.Paper
		}
		for at := 0; at < len(letters) && (isEnd || solved); at++ {
			x := left + side*float64(at)
			if isRightToLeft(rungs[i].word) {
				x = p.Width - side - x
			}
			if !isEnd && slices.Contains(changes(rungs[i-1].word, rungs[i].word), at) {
				p.Add(picture.Rect{X: x, Y: top, Width: side, Height: side, Color: picture.Faint})
			}
			p.Add(picture.Text{X: x + side/2, Y: top + side/2 + 0.3, Size: 15, Text: strings.Map(capital, letters[at]), Bold: true, Color: ink})
		}
		for x := left + side; x < right; x += side {
			line(x, top+rule, x, bottom-rule, ink)
		}
		line(left, top, right, top, picture.Ink)
		line(left, bottom, right, bottom, picture.Ink)
		line(left, top, left, bottom, picture.Ink)
		line(right, top, right, bottom, picture.Ink)
		p.Height = bottom
	}
	return p
}

// capital leaves alone the letters whose capitals are another's too, as the dotless i's is, or are only for headings.
func capital(letter rune) rune {
	if upper := unicode.ToUpper(letter); letter == 'ς' || unicode.ToLower(upper) == letter && !unicode.Is(unicode.Georgian, letter) {
		return upper
	}
	return letter
}

// boxes returns a word's letters as they are spelled, except where one counts as two.
func (l *ladder) boxes(word string) (boxes []string) {
	for _, letter := range wordlist.Letters(nil, l.spell(word)) {
		if counted := wordlist.Letters(nil, l.list.key(letter)); len(counted) > 1 {
			boxes = append(boxes, counted...)
		} else {
			boxes = append(boxes, letter)
		}
	}
	return boxes
}
