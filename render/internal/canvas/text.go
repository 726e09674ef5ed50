package canvas

import (
	"bytes"
	"strings"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/rivo/uniseg"

	"example.com/wend/internal/english"
)

// FontFamily names fonts whose letters are exactly as wide as the embedded one's.
const FontFamily = "'Liberation Sans', Arial, Helvetica, sans-serif"

var embedded = map[bool]func() *font.Font{false: parsed(liberationsansregular.TTF), true: parsed(liberationsansbold.TTF)}

func parsed(data []byte) func() *font.Font {
	return sync.OnceValue(func() *font.Font {
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			panic("the embedded font is damaged: " + err.Error())
		}
		return face.Font
	})
}

// A Ruler measures text. It consults no installed font, so a layout is the
// same on every machine, and allows generously for letters it does not know.
type Ruler struct{ faces map[bool]*font.Face }

func (r *Ruler) face(bold bool) *font.Face {
	if r.faces == nil {
		r.faces = map[bool]*font.Face{}
	}
	if r.faces[bold] == nil {
		r.faces[bold] = font.NewFace(embedded[bold]())
	}
	return r.faces[bold]
}

// has reports whether the embedded font has a character.
func (r *Ruler) has(c rune, bold bool) bool {
	_, ok := r.face(bold).NominalGlyph(c)
	return ok
}

// Width returns the width of one line of text.
func (r *Ruler) Width(text string, f Font) float64 {
	face, text := r.face(f.Bold), english.Visible(text)
	if !strings.ContainsFunc(text, makesEmoji) { // finding clusters is slow
		return lettersWidth(face, text) * f.Size
	}
	width := 0.0
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		if isEmoji(clusters.Str()) {
			width += emojiWidth
		} else {
			width += lettersWidth(face, clusters.Str())
		}
	}
	return width * f.Size
}

// emojiWidth is the ems that an emoji takes, however many characters spell it.
const emojiWidth = 1.25

// lettersWidth returns the ems that a text without emoji takes.
func lettersWidth(face *font.Face, text string) (width float64) {
	for _, c := range text {
		if id, ok := face.NominalGlyph(c); ok {
			width += float64(face.HorizontalAdvance(id)) / float64(face.Upem())
		} else {
			width += []float64{0, 0.9, 1.2}[min(uniseg.StringWidth(string(c)), 2)]
		}
	}
	return width
}

// Wrap breaks a text into lines no wider than width, at spaces where it can.
func (r *Ruler) Wrap(text string, f Font, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		first, begin, used := len(lines), 0, 0.0
		for letters := uniseg.NewGraphemes(paragraph); letters.Next(); {
			at, end := letters.Positions()
			if used += r.Width(letters.Str(), f); used <= width || at == begin {
				continue
			}
			cut, resume := at, at
			if space := strings.LastIndexByte(paragraph[begin:end], ' '); space > 0 {
				cut, resume = begin+space, begin+space+1
			}
			lines, begin, used = append(lines, paragraph[begin:cut]), resume, r.Width(paragraph[resume:end], f)
		}
		lines = append(lines, paragraph[begin:])
		KeepDirection(paragraph, lines[first:])
	}
	return lines
}
