package film

import (
	"image/color"
	"math"
)

// A census counts the colours in a frame, to choose those that a GIF has room for.
type census struct {
	shades []*shade
	byRGBA map[color.RGBA]*shade
	last   *shade // pixels come in runs
}

type shade struct {
	color.RGBA
	pixels int
	// index is that of the nearest chosen colour, and miss the square of its distance.
	index uint8
	miss  int
}

func (c *census) find(rgba color.RGBA) *shade {
	if c.last == nil || c.last.RGBA != rgba {
		c.last = c.byRGBA[rgba]
	}
	return c.last
}

func (c *census) add(rgba color.RGBA) {
	if c.find(rgba) == nil {
		if c.byRGBA == nil {
			c.byRGBA = map[color.RGBA]*shade{}
		}
		c.last = &shade{RGBA: rgba, miss: math.MaxUint16 * 4}
		c.byRGBA[rgba], c.shades = c.last, append(c.shades, c.last)
	}
	c.last.pixels++
}

// palette begins with a clear colour, and then takes whichever is worst served, for as long as there is room.
// Flat colours are therefore exact, and only the soft edges between them are rounded.
func (c *census) palette() color.Palette {
	const room = 256
	palette := color.Palette{color.RGBA{}}
	for len(palette) < room {
		worst := &shade{}
		for _, s := range c.shades {
			if s.pixels*s.miss > worst.pixels*worst.miss {
				worst = s
			}
		}
		if worst.pixels == 0 {
			break
		}
		for _, s := range c.shades {
			r, g, b := int(s.R)-int(worst.R), int(s.G)-int(worst.G), int(s.B)-int(worst.B)
			if miss := r*r + g*g + b*b; miss < s.miss {
				s.index, s.miss = uint8(len(palette)), miss
			}
		}
		palette = append(palette, worst.RGBA)
	}
	return palette
}
