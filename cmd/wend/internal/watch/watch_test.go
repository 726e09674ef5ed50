package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAPathIsFollowedWhateverBecomesOfItsFile(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "folder")
	path := filepath.Join(folder, "puzzle")
	write := func(text string) {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("a")
	saved := Files(t.Context(), []string{path})
	for i, change := range []func(){
		func() { write("ab") },
		func() { _ = os.RemoveAll(folder) },
		func() { write("abc") },
		func() { write("abcd") },
	} {
		change()
		select {
		case <-saved:
		case <-time.After(time.Minute):
			t.Fatalf("change %d went unnoticed", i)
		}
	}
}
