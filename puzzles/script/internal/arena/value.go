// Package arena holds Starlark's values unboxed, in memory that is reused from
// one call to the next, and gives them Starlark's operations.
//
// It never reports an error of Starlark's. An operation that would fail, or that
// is not covered, calls [Decline], and the caller asks the interpreter instead.
package arena

// A Value is one word. An even word is an integer, doubled. An odd word has its
// [Kind] in the low five bits, and then either a short string or a window on an
// arena: a bit for which space it is in, a length and an offset.
type Value int64

// A Kind is the representation of a value that is not a small integer.
type Kind uint8

// The kinds. The first four are atoms, like integers: equal just when their words are.
const (
	kindUnset Kind = 2*iota + 1
	kindNone
	Bool
	Short // a string of up to seven bytes
	Long  // any other string
	Float
	Big // an integer beyond 63 bits
	Tuple
	List
	Dict
	Set
	Range    // a range, as its items
	View     // what a string's elems or codepoints returns, as its items
	Function // words that the compiler gives a meaning
	Builtin  // its name, and its receiver if it is a method
	Foreign  // anything else, which can only be passed around
)

// Kinds is more than any Kind.
const Kinds = kindMask + 1

// The constants. Unset is what a variable holds before it is assigned.
const (
	Unset = Value(kindUnset)
	None  = Value(kindNone)
	False = Value(Bool)
	True  = False | 1<<8
)

// The fields of a value.
const (
	kindMask     = 1<<5 - 1
	spaceShift   = 5
	lengthShift  = 8
	offsetShift  = 36
	mostInWindow = 1<<(offsetShift-lengthShift) - 1
)

// Int returns an integer for which [Fits] holds.
func Int(n int) Value { return Value(n) << 1 }

// Fits reports whether n can be a small integer.
func Fits(n int64) bool { return n<<1>>1 == n }

// Truth returns True or False.
func Truth(b bool) Value {
	if b {
		return True
	}
	return False
}

// IsInt reports whether v is a small integer.
func (v Value) IsInt() bool { return v&1 == 0 }

// Int64 returns the number that a small integer holds.
func (v Value) Int64() int64 { return int64(v >> 1) }

// Int returns an integer of 32 bits, which is what Starlark asks of an index or a count.
func (v Value) Int() int {
	n := v >> 1
	if !v.IsInt() || n != Value(int32(n)) {
		panic(DeclinedError("a value that is not a small integer"))
	}
	return int(n)
}

// Kind returns the kind of v. A small integer has none of the named kinds.
func (v Value) Kind() Kind { return Kind(v & kindMask) }

// IsAtom reports whether v is a small integer, None, a boolean or a short string.
func (v Value) IsAtom() bool { return v.IsInt() || v.Kind() <= Short }

// IsString reports whether v is a string.
func (v Value) IsString() bool { return v.Kind() == Short || v.Kind() == Long }

// As returns the same window as another kind.
func (v Value) As(kind Kind) Value { return v&^kindMask | Value(kind) }

func (v Value) space() int  { return int(v >> spaceShift & 1) }
func (v Value) length() int { return int(v >> lengthShift & mostInWindow) }
func (v Value) offset() int { return int(uint64(v) >> offsetShift) }

// part returns the items from i up to j of a window.
func (v Value) part(i, j int) Value {
	return (v+Value(i)<<offsetShift)&^(mostInWindow<<lengthShift) | Value(j-i)<<lengthShift
}
