package arrange

import (
	"slices"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// The sizes of a legend's swatches, and the gap after each.
const (
	SwatchGap  = 7
	SwatchSide = 13
	SwatchLine = 24
)

// A Key is an item of the legend, with the width of its swatch.
type Key struct {
	diagram.Key
	Width float64
	// OnDots says that it explains a drawing of dots.
	OnDots bool
}

// Legend returns the diagram's keys that apply at a level of detail.
func Legend(d *diagram.Diagram, detail Detail) (keys []Key) {
	for _, key := range d.Legend {
		k := Key{key, SwatchSide, detail == Dots}
		switch key.Mark {
		case diagram.BadgeMark:
			k.Width = badgeHeight
		case diagram.EdgeMark:
			k.Width = SwatchLine
		case diagram.ScaleMark:
			k.Width = RampOffset(key) + float64(RampSteps(d.Colouring))*(SwatchSide+2) - 2
		case diagram.TextMark:
			k.Width = -SwatchGap
		}
		isTagged := key.Mark == diagram.NodeMark && key.Role.Is(diagram.Start|diagram.Goal) && detail != Dots
		if isTagged || key.Mark == diagram.BadgeMark && detail == Dots || key.Mark == diagram.PictureMark && detail != Pictures {
			continue
		}
		keys = append(keys, k)
	}
	return keys
}

// RampSteps returns how many swatches stand for a scale.
func RampSteps(c *diagram.Colouring) int {
	const most = 6
	switch {
	case c.Balanced:
		return most - 1 // with one for the middle
	case c.Whole:
		return max(2, min(most, int(c.Most-c.Least)+1))
	}
	return most
}

// RampOffset returns the room for the name of a scale's low end, before its swatches.
func RampOffset(key diagram.Key) float64 {
	return new(canvas.Ruler).Width(key.Low, canvas.Font{Size: LabelSize}) + SwatchGap
}

// keys returns a drawing's legend: the diagram's own, the colours of actions, and what is left out.
func (j *job) keys(a *Drawing) []Key {
	keys := Legend(j.d, a.Detail)
	if slices.ContainsFunc(a.Callouts, func(c Callout) bool { return c.Number > 0 }) {
		keys = append(keys, Key{Key: diagram.Key{Mark: diagram.BadgeMark, Text: "after that move"}, Width: badgeHeight})
	}
	for hue, action := range a.actions {
		keys = append(keys, Key{Key: diagram.Key{Mark: diagram.EdgeMark, Text: action, Tone: diagram.Hue(hue)}, Width: SwatchLine})
	}
	for _, remark := range j.omissions(a) {
		keys = append(keys, Key{Key: diagram.Key{Mark: diagram.TextMark, Text: "(" + remark + ")"}, Width: -SwatchGap})
	}
	return keys
}
