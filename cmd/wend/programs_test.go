package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/wend/internal/testenv"
)

func TestPrograms(t *testing.T) {
	testenv.Program(t, "python3")
	cache, _ := os.UserCacheDir()
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "programs"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", cache)
			env.Setenv("GORACE", os.Getenv("GORACE"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
	})
}
