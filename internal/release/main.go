// Release builds an archive of wend for each platform, in the folder dist.
//
// Usage, at the top of the repository:
//
//	go run ./internal/release VERSION
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/internal/atomicfile"
)

const command = "./cmd/wend"

// embedded credits what reaches the binary inside another module's files.
const embedded = `go-graphviz embeds Graphviz 12.1.2, under the Eclipse Public License 1.0
(https://www.eclipse.org/legal/epl-v10.html). Its source is at https://gitlab.com/graphviz/graphviz.
That build includes Expat, under the MIT licence (https://libexpat.github.io).
`

func main() {
	if log.SetFlags(0); len(os.Args) != 2 {
		log.Fatal("usage: go run ./internal/release VERSION")
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := release(os.Args[1], system, arch); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func release(version, system, arch string) error {
	stage, err := os.MkdirTemp("", "wend-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	name := fmt.Sprintf("wend-%s-%s-%s", version, system, arch)
	folder := filepath.Join(stage, name)
	env := append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	if _, err := runGo(env, "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", folder+"/", command); err != nil {
		return err
	}
	if err := cmp.Or(addTexts(env, folder), os.MkdirAll("dist", 0o777)); err != nil {
		return err
	}
	path, pack := filepath.Join("dist", name+".tar.gz"), packTar
	if system == "windows" {
		path, pack = filepath.Join("dist", name+".zip"), packZip
	}
	log.Print(path)
	return atomicfile.Write(path, func(w io.Writer) error { return pack(w, os.DirFS(stage)) })
}

func runGo(env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(context.Background(), "go", args...)
	cmd.Env, cmd.Stderr = env, os.Stderr
	output, err := cmd.Output()
	return string(output), err
}

// addTexts writes the README, and the licence of every module that is linked in.
func addTexts(env []string, folder string) error {
	listing, err := runGo(env, "list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}{{else}}Go\t{{.Root}}{{end}}", command)
	if err != nil {
		return err
	}
	notices := bytes.NewBufferString(embedded)
	modules := append(slices.Compact(slices.Sorted(strings.Lines(listing))), "SCOWL\tpuzzles/ladder/internal/scowl")
	for _, module := range modules {
		name, dir, _ := strings.Cut(strings.TrimSpace(module), "\t")
		if err := appendLicences(notices, name, dir); err != nil {
			return err
		}
	}
	readme, err := os.ReadFile("README.md")
	return cmp.Or(err,
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666),
		os.WriteFile(filepath.Join(folder, "LICENSES.txt"), notices.Bytes(), 0o666))
}

func appendLicences(notices *bytes.Buffer, name, dir string) error {
	paths, _ := filepath.Glob(filepath.Join(dir, "*")) // a bad folder has no licence, which is reported
	paths = slices.DeleteFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || info.IsDir() || !slices.ContainsFunc([]string{"LICEN", "COPY", "NOTICE"}, func(prefix string) bool {
			return strings.HasPrefix(strings.ToUpper(info.Name()), prefix) && filepath.Ext(path) != ".go"
		})
	})
	if len(paths) == 0 {
		return fmt.Errorf("%s has no licence in %s", name, dir)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n======== %s ========\n\n%s", name, text)
	}
	return nil
}

func packTar(w io.Writer, files fs.FS) error {
	zipper := gzip.NewWriter(w)
	archive := tar.NewWriter(zipper)
	return cmp.Or(archive.AddFS(files), archive.Close(), zipper.Close())
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return cmp.Or(archive.AddFS(files), archive.Close())
}
