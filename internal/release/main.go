// Release builds an archive of wend for each platform, in the folder dist.
//
// Usage, at the top of the repository:
//
//	go run ./internal/release VERSION
package main

import (
	"archive/tar"
	"archive/zip"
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

	"example.com/wend/internal/atomicfile"
	"example.com/wend/internal/notices"
)

const command = "./cmd/wend"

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
	build := exec.CommandContext(context.Background(), "go", "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", folder+"/", command)
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	if err := cmp.Or(addTexts(folder), os.MkdirAll("dist", 0o777)); err != nil {
		return err
	}
	path, pack := filepath.Join("dist", name+".tar.gz"), packTar
	if system == "windows" {
		path, pack = filepath.Join("dist", name+".zip"), packZip
	}
	log.Print(path)
	return atomicfile.Write(path, func(w io.Writer) error { return pack(w, os.DirFS(stage)) })
}

// addTexts writes the README and the notices.
func addTexts(folder string) error {
	readme, err := os.ReadFile("README.md")
	return cmp.Or(err,
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666),
		os.WriteFile(filepath.Join(folder, "LICENSES.txt"), []byte(notices.Text), 0o666))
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
