package picture

// A Part is one row of a state that is shown as a table, such as a field and its value.
type Part struct {
	// Name is empty if the part is known only by its place.
	Name string
	// Cells holds its value, or each of its items, as plain text.
	Cells []string
	// IsSet says that an item is known by its text, and not by its place in the row.
	IsSet bool
}
