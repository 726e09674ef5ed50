package spill

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"
)

// A layout lists the numbers and strings in a type, so that its values can be
// written in the same bytes on every machine.
type layout[S any] []field

// A field is a string, or a number of so many bytes in memory and on disk. Those differ only for an int.
type field struct {
	offset      uintptr
	size, width int
	isString    bool
	isFloat     bool
}

func layOut[S any]() (layout[S], error) { return appendFields(nil, reflect.TypeFor[S](), 0) }

func appendFields(fields []field, t reflect.Type, offset uintptr) (_ []field, err error) {
	f := field{offset: offset, size: int(t.Size()), width: int(t.Size())}
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		for i := 0; i < t.Len() && err == nil; i++ {
			fields, err = appendFields(fields, t.Elem(), offset+uintptr(i)*t.Elem().Size())
		}
		return fields, err
	case kind == reflect.Struct:
		for part := range t.Fields() {
			if part.Name != "_" && err == nil {
				fields, err = appendFields(fields, part.Type, offset+part.Offset)
			}
		}
		return fields, err
	case kind == reflect.String:
		f.isString = true
	case kind == reflect.Float32, kind == reflect.Float64:
		f.isFloat = true
	case kind == reflect.Int, kind == reflect.Uint:
		f.width = 8
	case kind < reflect.Bool, kind > reflect.Uint64:
		return nil, fmt.Errorf("a state that holds a %v needs an encoding before it can be kept on disk", t)
	}
	return append(fields, f), nil
}

func (l layout[S]) fitsWord() bool {
	width := 0
	for _, f := range l {
		if f.isString {
			return false
		}
		width += f.width
	}
	return width <= 8
}

func (l layout[S]) word(s S) (word uint64) {
	for _, f := range l {
		word = word<<(8*f.width) | f.load(unsafe.Pointer(&s))
	}
	return word
}

func (l layout[S]) fromWord(word uint64) (s S) {
	for i := len(l) - 1; i >= 0; i-- {
		l[i].store(unsafe.Pointer(&s), word)
		word >>= 8 * l[i].width
	}
	return s
}

// text writes each number as a varint, and each string after its length.
func (l layout[S]) text(s S) string {
	code := make([]byte, 0, 128)
	for _, f := range l {
		if !f.isString {
			code = binary.AppendUvarint(code, f.load(unsafe.Pointer(&s)))
			continue
		}
		text := *(*string)(unsafe.Add(unsafe.Pointer(&s), f.offset))
		code = append(binary.AppendUvarint(code, uint64(len(text))), text...)
	}
	return string(code)
}

func (l layout[S]) fromText(code string) (s S) {
	for _, f := range l {
		number, n := binary.Uvarint(unsafe.Slice(unsafe.StringData(code), len(code)))
		code = code[n:]
		if f.isString {
			*(*string)(unsafe.Add(unsafe.Pointer(&s), f.offset)), code = code[:number], code[number:]
		} else {
			f.store(unsafe.Pointer(&s), number)
		}
	}
	return s
}

func (f field) load(state unsafe.Pointer) (number uint64) {
	switch p := unsafe.Add(state, f.offset); {
	case f.size == 1:
		number = uint64(*(*uint8)(p))
	case f.size == 2:
		number = uint64(*(*uint16)(p))
	case f.size == 8:
		number = *(*uint64)(p)
	case f.width == 8:
		number = uint64(*(*int32)(p))
	default:
		number = uint64(*(*uint32)(p))
	}
	if f.isFloat && number == 1<<(8*f.size-1) {
		return 0 // minus zero is the same state as zero
	}
	return number
}

func (f field) store(state unsafe.Pointer, number uint64) {
	switch p := unsafe.Add(state, f.offset); f.size {
	case 1:
		*(*uint8)(p) = uint8(number)
	case 2:
		*(*uint16)(p) = uint16(number)
	case 4:
		*(*uint32)(p) = uint32(number)
	default:
		*(*uint64)(p) = number
	}
}
