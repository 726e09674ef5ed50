package canvas

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"
)

// visual returns a line's characters as its glyphs stand, from the left.
func visual(line string) string {
	var t typesetter
	var shown []rune
	for _, r := range t.shape(line, false) {
		for _, g := range r.Glyphs {
			c := []rune(line)[g.TextIndex()]
			for _, bracket := range "()[]" {
				if id, _ := r.Face.NominalGlyph(bracket); id == g.GlyphID {
					c = bracket // perhaps mirrored
				}
			}
			shown = append(shown, c)
		}
	}
	return string(shown)
}

// hebrew turns capitals into Hebrew letters, so that an editor leaves these cases in order.
func hebrew(text string) string {
	return strings.Map(func(c rune) rune {
		if 'A' <= c && c <= 'Z' {
			return 'א' + c - 'A'
		}
		return c
	}, text)
}

func TestMixedDirectionsStandInUnicodesOrder(t *testing.T) {
	for line, want := range map[string]string{
		"":                    "",
		"go (2)":              "go (2)",
		"ABC 15 DEF":          "FED 15 CBA",
		"ABC (2)":             "(2) CBA",
		"(ABC) DE!":           "!ED (CBA)",
		"ABC [ok 2] DE":       "ED [ok 2] CBA",
		"12 ABC":              "CBA 12",
		"go ABC 15 DEF end":   "go FED 15 CBA end",
		"go ABC 1.5% end":     "go 1.5% CBA end",
		"go ABC 15px":         "go 15 CBApx",
		"go 15 ABC (DE) 7, 8": "go 15 8 ,7 (ED) CBA",
	} {
		if got := visual(hebrew(line)); got != hebrew(want) {
			t.Errorf("%q stands as %+q, want %+q", line, got, hebrew(want))
		}
	}
}

func TestArabicChangesHowNumbersAreRead(t *testing.T) {
	for line, want := range map[string]string{
		"a \u0642 1% b":    "00112000",
		"a \u0661 \u0642":  "00211",
		"\u0642 (\u0661)!": "111211",
	} {
		var got []byte
		for _, level := range levelsOf([]rune(line)) {
			got = append(got, '0'+byte(level))
		}
		if string(got) != want {
			t.Errorf("%+q has the levels %s, want %s", line, got, want)
		}
	}
}

func TestWrappedLinesKeepTheirParagraphsDirection(t *testing.T) {
	for _, paragraph := range []string{hebrew("ABCDE words FG (12345)"), hebrew("words ABCDE fg")} {
		lines := new(Ruler).Wrap(paragraph, Font{Size: 10}, 35)
		if len(lines) < 3 || slices.ContainsFunc(lines, func(line string) bool { return isRightToLeft(line) != isRightToLeft(paragraph) }) {
			t.Errorf("got %+q", lines)
		}
	}
}

func TestSVGAnchorsARightToLeftLineOnTheSameSide(t *testing.T) {
	for align, want := range map[Align]string{Left: ` text-anchor="end">`, Centre: ` text-anchor="middle">`, Right: ">"} {
		var out strings.Builder
		svg := NewSVG(&out, page, page, "", "")
		svg.Text(r2.Vec{}, hebrew("ABC (2)"), Font{Size: 10, Align: align})
		if err := svg.Close(); err != nil || !strings.Contains(out.String(), ` direction="rtl"`+want) {
			t.Errorf("got %s, %v", &out, err)
		}
	}
}
