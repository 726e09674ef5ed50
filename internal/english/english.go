// Package english phrases numbers and lists for messages.
package english

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Number writes a whole number of any type with commas between its thousands.
func Number(n any) string {
	digits := fmt.Sprint(n)
	var text strings.Builder
	for at := range len(digits) {
		if at > 0 && (len(digits)-at)%3 == 0 && digits[at-1] != '-' {
			text.WriteByte(',')
		}
		text.WriteByte(digits[at])
	}
	return text.String()
}

// Rounded writes a number to three figures, or as a whole number if it has up to nine.
func Rounded(x float64) string {
	if size := math.Abs(x); 100 <= size && size < 1e9 {
		return Number(strconv.FormatFloat(x, 'f', 0, 64))
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

// Count writes a number of things, such as "1 move" or "2,000 moves".
func Count(n any, noun string) string {
	number := Number(n)
	if number == "1" {
		return number + " " + noun
	}
	if stem, ok := strings.CutSuffix(noun, "ry"); ok {
		return number + " " + stem + "ries"
	}
	return number + " " + noun + "s"
}

// Or writes alternatives, such as "a, b or c".
func Or[T ~string](items []T) string { return join(items, " or ") }

// And writes a list, such as "a, b and c".
func And[T ~string](items []T) string { return join(items, " and ") }

// Some writes the first few items, and says how many are left out.
func Some(items []string, most int) string {
	if len(items) <= most {
		return And(items)
	}
	return strings.Join(items[:most], ", ") + " and " + Number(len(items)-most) + " more"
}

func join[T ~string](items []T, last string) string {
	var b strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			b.WriteString(last)
		} else if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}

// Bytes writes an amount of memory, such as "1.5 GB", in powers of 1,024.
func Bytes(n int64) string {
	units := []string{"bytes", "KB", "MB", "GB", "TB", "PB", "EB"}
	size, unit := float64(n), 0
	for ; size >= 1024; unit++ {
		size /= 1024
	}
	return strings.TrimSuffix(strconv.FormatFloat(size, 'f', 1, 64), ".0") + " " + units[unit]
}

// Sentence begins a phrase with a capital letter.
func Sentence(phrase string) string {
	for i, r := range phrase {
		return string(unicode.ToUpper(r)) + phrase[i+len(string(r)):]
	}
	return phrase
}

// Arrows writes the directions in a move's name as arrows.
func Arrows(move string) string { return arrows.Replace(move) }

var arrows = strings.NewReplacer("left", "←", "up", "↑", "right", "→", "down", "↓")

var arrowStyles = strings.NewReplacer("=>", "→", "⇒", "→", "⟶", "→", "⟹", "→", "➔", "→", "➜", "→", "➝", "→", "➡\ufe0f", "→", "➡", "→", "↦", "→", "–", "-", "—", "-", "−", "-")

// OneArrow writes as → and - the arrows and dashes that word processors and phones put in their place.
func OneArrow(text string) string { return arrowStyles.Replace(text) }

// OneLine turns each run of spaces and line breaks into one space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Excerpt quotes the beginning of a text that may be very long.
func Excerpt(text string) string { return strconv.Quote(Shorten(text)) }

// Shorten returns the beginning of a text that may be very long.
func Shorten(text string) string {
	const most = 100
	if runes := []rune(text[:min(len(text), 4*most+4)]); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return text
}
