// Package scowl is the built-in English word list: the plain words of SCOWL
// 2020.12.07, by Kevin Atkinson and others, under the terms in the file COPYRIGHT.
package scowl

import (
	"archive/zip"
	_ "embed"
	"io/fs"
	"strconv"
	"strings"
	"sync"
)

//go:generate go run ./generate /usr/share/dict/scowl words.zip

// archive holds one compressed file for each length of word, so that a query
// unpacks only what it needs. A line is a word, a space and the word's level.
//
//go:embed words.zip
var archive string

//go:embed offensive.txt
var offensiveText string

// Copyright is the notice that must go with every copy of the list.
//
//go:embed COPYRIGHT
var Copyright string

// Levels are SCOWL's sizes, from the commonest words to those of a large dictionary.
var Levels = []int{10, 20, 35, 40, 50, 55, 60, 70}

// A Word is an entry in the list.
type Word struct {
	Text string
	// Level is the smallest size of SCOWL that has the word.
	Level int
	// Offensive marks slurs and obscenities.
	Offensive bool
}

var files = sync.OnceValue(func() *zip.Reader {
	r, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		panic("the built-in word list is damaged: " + err.Error())
	}
	return r
})

var offensive = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for line := range strings.Lines(offensiveText) {
		for word := range strings.FieldsSeq(line) {
			if word == "#" {
				break
			}
			set[word] = true
		}
	}
	return set
})

// OfLength returns the words with that many letters, in alphabetical order.
func OfLength(length int) []Word {
	data, err := fs.ReadFile(files(), strconv.Itoa(length))
	if err != nil {
		return nil // no word is that long
	}
	var words []Word
	for line := range strings.Lines(string(data)) {
		level, _ := strconv.Atoi(strings.TrimSpace(line[length:]))
		words = append(words, Word{line[:length], level, offensive()[line[:length]]})
	}
	return words
}

// IsOffensive reports whether a word is marked as a slur or an obscenity, whether or not the list has it.
func IsOffensive(word string) bool { return offensive()[word] }
