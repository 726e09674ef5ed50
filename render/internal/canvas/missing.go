package canvas

import "slices"

// A Lack is a reason why a character is not shown as it should be. A greater one is worse.
type Lack int

// The lacks. All but NotJoined leave a box.
const (
	none        Lack = iota
	NotJoined        // no font makes one picture of an emoji sequence, so its parts stand side by side
	OnlyBitmap       // the fonts have it only as a bitmap, and the format holds none
	Unsupported      // the fonts have it only in a form that cannot be drawn, such as SVG
	NoFont           // no font has it
)

// Missing is what a canvas could not show.
type Missing struct {
	// Characters holds those with each lack, in the order in which they were met.
	Characters [NoFont + 1][]string
	// Err is why the installed fonts could not be listed, if so.
	Err error
}

func (m *Missing) add(lack Lack, text string) {
	if !slices.Contains(m.Characters[lack], text) {
		m.Characters[lack] = append(m.Characters[lack], text)
	}
}
