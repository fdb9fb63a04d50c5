package cli

import (
	"os"
	"strings"
)

// ExpandHome replaces a leading ~ in a path with the home directory, for paths
// that no shell has expanded.
func ExpandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return home + path[1:]
	}
	return path
}
