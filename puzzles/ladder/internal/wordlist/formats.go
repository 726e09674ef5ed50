package wordlist

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/textfile"
)

// readJSON takes an array of words, of [word, count] pairs or of records, an
// object from word to count or definition, or an object of such arrays.
func (l *List) readJSON(text string) error {
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return textfile.Errorf(lineAt(text, int(syntax.Offset)), "bad JSON: %w", err)
		}
		return err
	}
	l.addJSON(value)
	return nil
}

func (l *List) addJSON(value any) {
	switch value := value.(type) {
	case string:
		l.add(strings.TrimSpace(value), 0)
	case []any:
		if len(value) == 2 && l.addCounted(value[0], value[1]) {
			return
		}
		for _, item := range value {
			l.addJSON(item)
		}
	case map[string]any:
		l.addObject(value)
	}
}

func (l *List) addCounted(word, count any) bool {
	text, isText := word.(string)
	number, isNumber := count.(float64)
	if isText && isNumber {
		l.add(text, number)
	}
	return isText && isNumber
}

func (l *List) addObject(object map[string]any) {
	const mostFields = 6 // more keys than a record has are the words themselves
	keys := slices.Sorted(maps.Keys(object))
	if word, ok := object["word"].(string); ok && len(keys) <= mostFields && IsWord(word) {
		if !slices.ContainsFunc(keys, func(key string) bool { return isCountHeading(key) && l.addCounted(word, object[key]) }) {
			l.add(word, 0)
		}
		return
	}
	lists := slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		_, isList := object[key].([]any)
		return !isList
	})
	if len(lists) > 0 && len(keys) <= mostFields {
		for _, key := range lists {
			l.addJSON(object[key])
		}
		return
	}
	for _, key := range keys {
		count, _ := object[key].(float64)
		l.add(key, count)
	}
}

// readGraphBase takes Knuth's words.dat: five letters, a mark for common (*)
// or fairly common (+) words, and the word's counts in several texts.
func (l *List) readGraphBase(text string) {
	const letters = 5
	marks := map[byte]float64{'*': 100, '+': 10}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '*' {
			continue
		}
		count := 0.0
		if len(line) > letters {
			count = marks[line[letters]]
			for field := range strings.SplitSeq(line[letters+1:], ",") {
				n, _ := strconv.Atoi(field) // an empty field is zero
				count += float64(n)
			}
		}
		l.add(line[:min(len(line), letters)], count)
	}
}
