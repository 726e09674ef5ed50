package canvas

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"
	"golang.org/x/image/math/fixed"
)

// A cluster is what a reader takes for one character: a letter with its accents, or an emoji with its modifiers.
type cluster struct {
	text string
	bold bool
}

// These selectors say how the character before them is to be shown.
const asText, asEmoji = '\ufe0e', '\ufe0f'

// isEmoji reports whether a cluster asks to be shown as a picture, and not as a letter.
func isEmoji(text string) bool {
	return strings.ContainsFunc(text, makesEmoji) && !strings.ContainsRune(text, asText)
}

func makesEmoji(c rune) bool {
	// In these blocks, the wide characters are those that are pictures unless told otherwise.
	symbol := 0x2300 <= c && c <= 0x2bff || 0x1f000 <= c && c <= 0x1faff
	skinTone := 0x1f3fb <= c && c <= 0x1f3ff
	return c == asEmoji || skinTone || symbol && uniseg.StringWidth(string(c)) == 2
}

// facesOf returns the font for each character of a text.
func (t *typesetter) facesOf(text string, bold bool) (faces []*font.Face) {
	if t.chosen == nil {
		t.chosen = map[cluster][]*font.Face{}
	}
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		c := cluster{clusters.Str(), bold}
		if t.chosen[c] == nil {
			t.chosen[c] = t.choose(c)
		}
		faces = append(faces, t.chosen[c]...)
	}
	return faces
}

// choose returns the font for each character of a cluster, and records what none can show.
// It is the same font if possible, since only then can they join.
func (t *typesetter) choose(c cluster) (faces []*font.Face) {
	length := utf8.RuneCountInString(c.text)
	face, lack := t.bestFace(c)
	if face == nil && lack == NoFont && length > 1 {
		for _, part := range c.text {
			faces = append(faces, t.facesOf(string(part), c.bold)...)
		}
		if isEmoji(c.text) && !slices.Contains(faces, nil) {
			t.missing.add(NotJoined, c.text)
		}
		return faces
	}
	if lack != none {
		t.missing.add(lack, c.text)
	}
	return slices.Repeat([]*font.Face{face}, length)
}

// bestFace returns the font that shows a cluster best, or nil if none can, and how it falls short.
func (t *typesetter) bestFace(c cluster) (best *font.Face, least Lack) {
	own, emoji := t.face(c.bold), isEmoji(c.text)
	ownLack := t.try(own, c.text)
	if ownLack == none && !emoji {
		return own, none
	}
	if t.library == nil {
		t.library = &fontLibrary{faces: map[fontscan.Location]*font.Face{}}
		t.library.fonts, t.missing.Err = installedFonts()
	}
	first, _ := utf8.DecodeRuneInString(c.text)
	least = NoFont
	for _, candidate := range t.library.having(first, emoji, c.bold) {
		face, lack := t.library.open(candidate.Location), Unsupported
		if face != nil {
			lack = t.try(face, c.text)
		}
		if ownLack == none && !isColored(face) {
			break // without colour, the embedded font is as good
		}
		if lack == none {
			return face, none
		}
		if lack < least {
			best, least = face, lack
		}
	}
	if ownLack == none {
		return own, none
	}
	if least > NotJoined {
		return nil, least
	}
	return best, least
}

// try returns how a font falls short of showing a cluster.
func (t *typesetter) try(face *font.Face, text string) (worst Lack) {
	letters := []rune(text)
	shaped := t.shaper.Shape(shaping.Input{
		Text: letters, RunEnd: len(letters), Face: face, Script: language.LookupScript(letters[0]), Size: fixed.I(shapedSize),
	})
	parts := 0
	for _, g := range shaped.Glyphs {
		if g.GlyphID == 0 {
			return NoFont
		}
		if g.Advance > 0 {
			parts++
		}
		art := t.glyph(face, g.GlyphID)
		if art.unsupported {
			worst = Unsupported
		} else if art.bitmap != nil && t.vectorsOnly {
			worst = max(worst, OnlyBitmap)
		}
	}
	// Some fonts build one picture from several narrow glyphs.
	if parts > 1 && isEmoji(text) && ems(shaped.Advance) > emojiWidth {
		return max(worst, NotJoined)
	}
	return worst
}
