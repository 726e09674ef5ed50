package depict

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// mostCategories is how many get a colour of their own.
const mostCategories = picture.Hues

// chosenColouring returns a colouring as a diagram has it, and its keys.
func (p *depiction) chosenColouring(c *puzzles.Coloring) (*diagram.Colouring, []diagram.Key) {
	if c.Categories != nil {
		return p.categories(c)
	}
	isKnown := func(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
	told := &diagram.Colouring{Least: math.Inf(1), Most: math.Inf(-1), IsWritten: c.IsWritten, Channel: diagram.Channel[int]{
		Name: diagram.Colour, Meaning: c.Name, Whole: true,
		Of: func(node int) (float64, bool) { return c.Numbers[node], isKnown(c.Numbers[node]) },
	}}
	var missing []diagram.Key
	for _, x := range c.Numbers {
		if isKnown(x) {
			told.Least, told.Most, told.Whole = min(told.Least, x), max(told.Most, x), told.Whole && x == float64(int32(x))
		} else if missing == nil {
			missing = missingKeys(c)
		}
	}
	if told.Least > told.Most {
		told.Least, told.Most = 0, 0
		return told, missing
	}
	return told, append([]diagram.Key{scaleKey(told, "")}, missing...)
}

func headingKeys(c *puzzles.Coloring) []diagram.Key {
	if c.Name == "" {
		return nil
	}
	return []diagram.Key{{Mark: diagram.TextMark, Text: english.Shorten(c.Name) + ":"}}
}

func missingKeys(c *puzzles.Coloring) []diagram.Key {
	return []diagram.Key{{Mark: diagram.NodeMark, Text: cmp.Or(c.Missing, "none"), Tone: diagram.Grey}}
}

// categories gives hues to the commonest categories, and one tone to all the rest.
func (p *depiction) categories(c *puzzles.Coloring) (*diagram.Colouring, []diagram.Key) {
	isShared := p.Partition != nil && p.Partition.Shared == c.Name && p.Partition.Blocks[0].Shares != nil
	counts := map[string]int{}
	for node, category := range c.Categories {
		if !isShared {
			counts[category]++
			continue
		}
		for category, count := range p.Partition.Blocks[node].Shares {
			counts[category] += count
		}
	}
	names := rank(counts)
	numbers := map[string]int{}
	told := &diagram.Colouring{Channel: diagram.Channel[int]{Name: diagram.Colour, Meaning: c.Name, Names: names, Of: func(node int) (float64, bool) {
		return float64(numbers[c.Categories[node]]), c.Categories[node] != ""
	}}}
	keys := headingKeys(c)
	for i, name := range names {
		tone := diagram.Heavy
		if i < mostCategories {
			tone = diagram.Hue(i)
			keys = append(keys, diagram.Key{Mark: diagram.NodeMark, Text: english.Shorten(english.OneLine(name)), Tone: tone})
		}
		numbers[name], told.Categories = i, append(told.Categories, tone)
	}
	if rest := len(names) - mostCategories; rest > 0 {
		keys = append(keys, diagram.Key{Mark: diagram.NodeMark, Text: english.Count(rest, "other"), Tone: diagram.Heavy})
	}
	if counts[""] > 0 {
		keys = append(keys, missingKeys(c)...)
	}
	if isShared {
		told.Shares = func(node int) []float64 {
			block, shares := p.Partition.Blocks[node], make([]float64, min(len(names), mostCategories+1))
			for _, name := range slices.Sorted(maps.Keys(block.Shares)) {
				if name != "" {
					shares[min(numbers[name], mostCategories)] += float64(block.Shares[name]) / float64(block.States)
				}
			}
			return shares
		}
	}
	return told, keys
}

// rank lists the categories, the commonest first. Those that get hues are then put in the order of their names.
func rank(counts map[string]int) []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(counts)), func(name string) bool { return name == "" })
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(counts[b]-counts[a], compareNames(a, b)) })
	slices.SortFunc(names[:min(len(names), mostCategories)], compareNames)
	return names
}

// compareNames orders names by any numbers that they begin with, so that 9 comes before 10.
func compareNames(a, b string) int {
	return cmp.Or(cmp.Compare(leadingNumber(a), leadingNumber(b)), cmp.Compare(a, b))
}

func leadingNumber(name string) float64 {
	end := 0
	for end < len(name) && (name[end] == '.' || name[end] == '-' || '0' <= name[end] && name[end] <= '9') {
		end++
	}
	if x, err := strconv.ParseFloat(name[:end], 64); err == nil {
		return x
	}
	return math.Inf(1)
}
