package picture

// A Box is drawn round some states, as a nested state or a cluster is.
type Box struct {
	Name string
	// Parent is the box that it lies in, or nil.
	Parent *Box
	// IsRegion says that it is active together with its siblings, and IsInitial that its parent is entered here.
	IsRegion, IsInitial bool
}

// Holds reports whether another box is this one, or lies within it. No box at all holds everything.
func (b *Box) Holds(other *Box) bool {
	for other != b && other != nil {
		other = other.Parent
	}
	return other == b
}
