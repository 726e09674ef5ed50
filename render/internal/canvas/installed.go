package canvas

import (
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// installedFonts lists the machine's fonts, with the characters that each has.
var installedFonts = sync.OnceValues(func() ([]fontscan.Footprint, error) {
	// go-text gives up unless it can save its index, and tries only once.
	dir, ok := indexFolder()
	if !ok {
		var err error
		if dir, err = os.MkdirTemp("", "wend-fonts"); err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
	}
	return fontscan.SystemFonts(log.New(io.Discard, "", 0), dir)
})

// indexFolder returns where the index of fonts is kept between runs, and whether it can be written.
func indexFolder() (dir string, ok bool) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", false
	}
	dir = filepath.Join(cache, "wend")
	if os.MkdirAll(dir, 0o700) != nil {
		return "", false
	}
	trial, err := os.MkdirTemp(dir, "trial")
	return dir, err == nil && os.Remove(trial) == nil
}

// A fontLibrary opens installed fonts as they are needed.
type fontLibrary struct {
	fonts []fontscan.Footprint
	faces map[fontscan.Location]*font.Face
}

// having returns the fonts that have a character, the most suitable first.
func (l *fontLibrary) having(c rune, emoji, bold bool) (fonts []fontscan.Footprint) {
	for _, f := range l.fonts {
		// macOS's LastResort claims every character, and has only boxes.
		if f.Runes.Contains(c) && !strings.Contains(f.Family, "lastresort") {
			fonts = append(fonts, f)
		}
	}
	// Each flaw outweighs all those after it.
	cost := func(f fontscan.Footprint) (sum int) {
		forEmoji := strings.Contains(f.Family, "moji") // as in Twemoji and OpenMoji
		for _, flaw := range []bool{
			forEmoji != emoji,
			forEmoji && isColored(l.open(f.Location)) != emoji,
			f.Aspect.Style == font.StyleItalic,
			f.Aspect.Stretch != font.StretchNormal,
			strings.Contains(f.Family, "mono"),
			!slices.ContainsFunc(sansSerifNames, func(name string) bool { return strings.Contains(f.Family, name) }),
			(f.Aspect.Weight >= font.WeightSemibold) != bold,
			f.Aspect.Weight != font.WeightNormal && f.Aspect.Weight != font.WeightBold,
		} {
			if sum *= 2; flaw {
				sum++
			}
		}
		return sum
	}
	slices.SortStableFunc(fonts, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(cost(a), cost(b)), cmp.Compare(a.Family, b.Family))
	})
	return fonts
}

// sansSerifNames are parts of the names of families that suit the embedded font, on Linux, macOS and Windows.
var sansSerifNames = []string{"sans", "gothic", "arial", "helvetica", "pingfang", "segoe", "yahei"}

func isColored(face *font.Face) bool {
	return face != nil && (face.COLR != nil || len(face.BitmapSizes()) > 0)
}

// open returns nil if a font cannot be read.
func (l *fontLibrary) open(at fontscan.Location) *font.Face {
	if _, tried := l.faces[at]; !tried {
		l.faces[at] = readFace(at)
	}
	return l.faces[at]
}

func readFace(at fontscan.Location) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	collection, err := ot.NewLoaders(file)
	if err != nil || int(at.Index) >= len(collection) {
		return nil
	}
	parsed, err := font.NewFont(collection[at.Index])
	if err != nil {
		return nil
	}
	return font.NewFace(parsed)
}
