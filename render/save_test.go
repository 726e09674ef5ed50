package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
)

// contents returns the text of each file in a folder.
func contents(folder string) map[string]string {
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(folder)) {
		files[entry.Name()] = string(must(os.ReadFile(filepath.Join(folder, entry.Name()))))
	}
	return files
}

func hanoiFrames(t *testing.T, disks int) *Scene {
	return show(t, must(hanoi.New(hanoi.Options{Disks: disks})), puzzles.SolutionView, Options{Animate: true, Width: 60})
}

// A user saves animations of several lengths under one name, and meanwhile makes, edits and copies files with the frames' names.
func TestFramesLoseNoFileAndLeaveNoStaleOne(t *testing.T) {
	for seed, pattern := range []string{"s-%d.svg", "%02d.png", "s%d0.tex", "1%d-%d.pdf"} {
		random, folder := rand.New(rand.NewPCG(uint64(seed), 0)), t.TempDir()
		name := func(step int) string {
			return strings.NewReplacer("%d", fmt.Sprint(step), "%02d", fmt.Sprintf("%02d", step)).Replace(pattern)
		}
		users := map[string]string{} // what the user has written, by its present name
		for round := range 12 {
			from, to := name(random.IntN(8)), name(random.IntN(8))
			text := contents(folder)[from]
			if from == to || text == "" {
				text += fmt.Sprint("edit ", round)
			}
			if _, wasUsers := users[from]; !wasUsers && users[to] == "" {
				users[to] = text
				if err := os.WriteFile(filepath.Join(folder, to), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			disks := 1 + random.IntN(3)
			if err := hanoiFrames(t, disks).Save(t.Context(), filepath.Join(folder, pattern)); err != nil {
				t.Fatal(err)
			}
			got := contents(folder)
			for step := range 1 << disks {
				if !strings.Contains(got[name(step)], "wend checksum") {
					t.Fatalf("%s is no frame", name(step))
				}
				delete(got, name(step))
			}
			if !slices.Equal(slices.Sorted(maps.Values(got)), slices.Sorted(maps.Values(users))) {
				t.Fatalf("%s: beside the frames are %v, and the user wrote %v", pattern, slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(users)))
			}
			users = got
		}
	}
}

func TestFramesAreStillPictures(t *testing.T) {
	folder, scene := t.TempDir(), hanoiFrames(t, 1)
	if _, err := SaveAll(t.Context(), []Output{scene.At(filepath.Join(folder, "%d.png")), scene.At(filepath.Join(folder, "%d.svg"))}); err != nil {
		t.Fatal(err)
	}
	files := contents(folder)
	_, err := png.Decode(strings.NewReader(files["1.png"]))
	if err := errors.Join(err, xml.Unmarshal([]byte(files["1.svg"]), new(struct{}))); err != nil {
		t.Error(err)
	}
}

func TestAFrameIsNotWrittenThroughALinkToAnotherFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("notes", []byte("mine"), 0o666), os.Symlink("notes", "1.svg")); err != nil {
		t.Skip("there are no symbolic links here:", err)
	}
	if err := hanoiFrames(t, 1).Save(t.Context(), "%d.svg"); err != nil {
		t.Fatal(err)
	}
	if link, _ := os.Readlink("1.svg.bak"); link != "notes" || !bytes.Equal(must(os.ReadFile("notes")), []byte("mine")) {
		t.Errorf("the folder holds %v", slices.Sorted(maps.Keys(contents("."))))
	}
}
