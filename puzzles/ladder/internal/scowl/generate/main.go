// Generate rebuilds the built-in word list from the files of Debian's scowl package.
//
// Usage:
//
//	generate SCOWL-FOLDER OUTPUT
package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/puzzles/ladder/internal/scowl"
)

// spellings are American and British, with their common variants.
var spellings = []string{"english", "american", "british", "british_z", "variant_1", "british_variant_1"}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: generate SCOWL-FOLDER OUTPUT")
	}
	levels, err := read(os.Args[1])
	if err == nil {
		err = atomicfile.Write(os.Args[2], func(w io.Writer) error { return write(w, levels) })
	}
	if err != nil {
		log.Fatal(err)
	}
}

// read returns the least level of each word.
func read(folder string) (map[string]int, error) {
	levels := map[string]int{}
	for _, level := range slices.Backward(scowl.Levels) {
		for _, spelling := range spellings {
			data, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%s-words.%d", spelling, level)))
			if err != nil && (spelling == "english" || !errors.Is(err, fs.ErrNotExist)) {
				return nil, err
			}
			for word := range strings.FieldsSeq(withoutAccents(string(data))) {
				if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
					levels[word] = level
				}
			}
		}
	}
	return levels, nil
}

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

func write(w io.Writer, levels map[string]int) error {
	byLength := map[int][]byte{}
	for _, word := range slices.Sorted(maps.Keys(levels)) {
		byLength[len(word)] = fmt.Appendf(byLength[len(word)], "%s %d\n", word, levels[word])
	}
	archive := zip.NewWriter(w)
	for _, length := range slices.Sorted(maps.Keys(byLength)) {
		file, err := archive.Create(strconv.Itoa(length))
		if err != nil {
			return err
		}
		if _, err := file.Write(byLength[length]); err != nil {
			return err
		}
	}
	return archive.Close()
}
