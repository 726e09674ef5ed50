package diagram

import "example.com/wend/puzzles/picture"

// A Channel gives a number for each node, or for each edge.
type Channel[T any] struct {
	// Name is its key in exports, and Meaning, which may be empty, says what it measures.
	Name, Meaning string
	// Of returns the number, and whether it is a true one and not a sign that there is none.
	Of func(T) (x float64, ok bool)
	// Whole says that the numbers are integers, and Unlisted that exports leave them out.
	Whole, Unlisted bool
	// Names, if there are any, gives the word that each number from 0 stands for.
	Names []string
}

// The channels that some formats have a place of their own for.
const (
	Distance = "distance" // from the start, or from whatever the diagram surrounds
	ToGoal   = "to_goal"
	Estimate = "estimate"
	Value    = "value"
	Cost     = "cost"
	Odds     = "odds"
	Colour   = "colour" // whatever a user has chosen to colour by
	// These count what a node or an edge stands for, and make it larger.
	States = "states"
	Moves  = "moves"
)

// Channels is a list of channels with different names.
type Channels[T any] []Channel[T]

// Named returns a channel, or nil.
func (channels Channels[T]) Named(name string) *Channel[T] {
	for i := range channels {
		if channels[i].Name == name {
			return &channels[i]
		}
	}
	return nil
}

// Get returns what a channel gives for one node or edge, if there is such a channel and it gives a number.
func (channels Channels[T]) Get(name string, of T) (x float64, ok bool) {
	if c := channels.Named(name); c != nil {
		return c.Of(of)
	}
	return 0, false
}

// A Colouring shows a channel by the colour of the nodes. One that has no number is Grey.
type Colouring struct {
	Channel[int]
	// Categories, if there are any, gives the tone of each number from 0.
	Categories []Tone
	// Shares, which is optional, gives the part of a node that is in each category. The rest is in none.
	Shares func(node int) []float64
	// Otherwise the numbers run from Least to Most. Balanced says that those are opposites, with a neutral middle.
	Least, Most float64
	Balanced    bool
	// IsWritten says that a shade is too rough for these numbers.
	IsWritten bool
}

// A Choice is a colouring that a reader may ask for, with the keys to it.
type Choice struct {
	Name string
	Make func() (*Colouring, []Key, error)
}

// A Tone is a colour that each theme fills in its own way.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Pale
	Grey
	Heavy
	firstHue
)

// Hue returns one of the tones that only tell categories apart, counting from 0.
func Hue(i int) Tone { return firstHue + Tone(i%picture.Hues) }

// A Key is one item of the legend.
type Key struct {
	Mark Mark
	Text string
	// Role and Tone are those of the node or edge that it explains.
	Role Role
	Tone Tone
	// Low names the low end of a scale, whose high end Text names.
	Low string
	// Color is the one that it explains within the pictures.
	Color picture.Color
}

// A Mark is the kind of thing that a key explains.
type Mark uint8

// The marks.
const (
	EdgeMark Mark = iota
	NodeMark
	BadgeMark
	ScaleMark
	PictureMark
	TextMark // words alone
)
