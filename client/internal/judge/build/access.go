package build

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

// installedParts are what a tool keeps beside its bin. The folder above them may hold
// anything else too: it can be the home folder, or a project with its virtual environment.
var installedParts = []string{"lib", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg", "*-linux-gnu"}

// allow lets a command read installations, and find their tools before any shims.
func allow(c *sandbox.Command, installed ...*installation) {
	var folders []string
	for _, found := range installed {
		c.Read = append(c.Read, found.read...)
		folders = append(folders, filepath.Dir(found.path))
		c.Env = append(c.Env, found.env...)
	}
	// The teacher's PATH comes last, since its shims do not work in the sandbox. It is there for when that is off.
	if folders = slices.DeleteFunc(folders, func(folder string) bool { return slices.Contains(sandbox.SystemPath, folder) }); len(folders) > 0 {
		c.Env = append(c.Env, "PATH="+joinList(slices.Concat(folders, sandbox.SystemPath, []string{os.Getenv("PATH")})))
	}
	slices.Sort(c.Read)
	c.Read = slices.Compact(c.Read)
}

// installedFiles returns an executable and the libraries that were installed with it, both
// where it is and where it leads.
func installedFiles(executable string) []string {
	files := []string{executable}
	for _, path := range slices.Compact([]string{executable, resolve(executable)}) {
		bin := filepath.Dir(path)
		if filepath.Base(bin) != "bin" {
			continue
		}
		prefix := filepath.Dir(bin)
		for _, pattern := range installedParts {
			parts, _ := fs.Glob(os.DirFS(prefix), pattern) // the patterns are well formed
			for _, part := range parts {
				files = append(files, filepath.Join(prefix, part))
			}
		}
		if brew, _, ok := strings.Cut(prefix, "/Cellar/"); ok { // Homebrew keeps each library apart
			files = append(files, brew+"/Cellar")
		}
	}
	return files
}

// siblings returns the folder of a tool's other executables, unless the user's own are there too.
func siblings(executable string) []string {
	bin := filepath.Dir(resolve(executable))
	prefix := filepath.Dir(bin)
	if filepath.Base(bin) != "bin" || holdsHome(prefix) || filepath.Base(prefix) == ".local" {
		return nil
	}
	return []string{bin}
}

func holdsHome(folder string) bool {
	home, _ := os.UserHomeDir() // without one there is none to protect
	return within(resolve(home), resolve(folder))
}

// within tells whether path is folder, or is below it.
func within(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// resolve follows a path's links, if it can.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}
