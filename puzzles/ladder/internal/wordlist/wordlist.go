// Package wordlist reads lists of words in the forms that people keep them in.
package wordlist

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// The limits on a list: its size after decompression, and the letters in a word.
const (
	mostBytes   = 512 << 20
	MostLetters = 64
)

// A List is the words of a file.
type List struct {
	// Counted says that the file gives frequencies.
	Counted bool

	byLength  [MostLetters + 1]packedWords
	dropNames bool
	accepts   func(string) bool
	skipped   [reasons]skips
	arrays    int // how many of a program's gave words
}

// A reason is why an entry is left out.
type reason int

const (
	notLetters reason = iota
	phrase
	heading
	name
	tooLong
	repeated
	reasons
)

var reasonTexts = [reasons]string{
	"not all letters", "of several words", "taken as a title or heading", "capitalised", "too long", "repeated",
}

type skips struct {
	count   int
	example string
}

// Read reads a list. If dropNames is set, it leaves out capitalised words.
func Read(r io.Reader, dropNames bool) (*List, error) {
	text, err := textfile.Read(r, mostBytes)
	if err != nil {
		return nil, err
	}
	l, err := parse(text, dropNames, IsWord)
	if err == nil && l.empty() {
		if symbols, _ := parse(text, dropNames, isSymbols); !symbols.empty() {
			return symbols, nil
		}
		err = errors.New(strings.TrimSuffix("the list has no words: "+l.Skipped(), ": "))
	}
	return l, err
}

func parse(text string, dropNames bool, accepts func(string) bool) (*List, error) {
	// In a list that is all in capitals, they do not mark names.
	l := &List{accepts: accepts, dropNames: dropNames && text != strings.ToUpper(text)}
	var err error
	switch trimmed := strings.TrimSpace(text); {
	case strings.HasPrefix(trimmed, "[") || strings.HasPrefix(trimmed, "{"):
		if err = l.readJSON(text); err != nil && isSource(text) {
			err = l.readSource(text)
		}
	case isSource(text):
		err = l.readSource(text)
	case strings.HasPrefix(trimmed, "* ") && strings.Contains(trimmed[:min(len(trimmed), 200)], "GraphBase"):
		l.readGraphBase(text)
	default:
		l.readTable(text)
	}
	for length := range l.byLength {
		l.byLength[length].dropRepeats(func(word string) { l.skip(repeated, word) })
	}
	return l, err
}

// OfLength returns the words of so many letters, in the file's order.
func (l *List) OfLength(letters int) []Entry { return l.byLength[letters].entries() }

func (l *List) empty() bool { return l.size() == 0 }

func (l *List) size() (words int) {
	for length := range l.byLength {
		words += l.byLength[length].size
	}
	return words
}

func (l *List) add(word string, count float64) {
	switch {
	case isPlain(word):
		l.keep(word, len(word), count)
	case !l.accepts(word) && strings.Contains(word, " "):
		l.skip(phrase, word)
	case !l.accepts(word):
		l.skip(notLetters, word)
	case l.dropNames && isCapitalised(word):
		l.skip(name, word)
	default:
		word = Fold(word)
		l.keep(word, Length(word), count)
	}
}

func (l *List) keep(word string, length int, count float64) {
	if length > MostLetters {
		l.skip(tooLong, word)
		return
	}
	l.byLength[length].add(word, count)
	l.Counted = l.Counted || count > 0
}

func (l *List) skip(why reason, entry string) {
	if l.skipped[why].count++; l.skipped[why].example == "" {
		l.skipped[why].example = entry
	}
}

// Skipped says how many entries were left out and why, and whether several
// arrays were joined, or returns "".
func (l *List) Skipped() string {
	total := 0
	var parts []string
	for why, s := range l.skipped {
		if total += s.count; s.count > 0 {
			parts = append(parts, fmt.Sprintf("%s %s (%s)", english.Number(s.count), reasonTexts[why], english.Excerpt(s.example)))
		}
	}
	var remarks []string
	if l.arrays > 1 {
		remarks = append(remarks, fmt.Sprintf("joined the words of %d arrays", l.arrays))
	}
	if total > 0 {
		remarks = append(remarks, fmt.Sprintf("skipped %s: %s", english.Count(total, "entry"), strings.Join(parts, ", ")))
	}
	return strings.Join(remarks, "; ")
}
