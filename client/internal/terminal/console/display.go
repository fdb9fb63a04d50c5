package console

import (
	"cmp"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

// A Display is what standard output can show.
type Display struct {
	Colors colorprofile.Profile
	// ASCII tells that it may not show other characters.
	ASCII bool
	// BasicFont tells that it may draw with only the characters of the IBM PC, which
	// has ½ and half blocks, but no eighth blocks or ellipsis.
	BasicFont bool
}

// utf8Locale matches en_US.UTF-8, C.utf8, de_DE.UTF-8@euro, and macOS's plain UTF-8.
var utf8Locale = regexp.MustCompile(`(?i)(^|\.)utf-?8(@|$)`)

// detectDisplay goes by the environment: querying the terminal would slow start-up.
func detectDisplay() Display {
	var colors colorprofile.Profile
	if supportsEscapes(os.Stdout) && os.Getenv("NO_COLOR") == "" { // colorprofile heeds only a NO_COLOR that reads as true
		colors = colorprofile.Env(os.Environ())
	}
	return newDisplay(colors, os.Getenv, runtime.GOOS)
}

func newDisplay(colors colorprofile.Profile, getenv func(string) string, goos string) Display {
	// Windows and most containers set no locale, and show Unicode all the same.
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "UTF-8")
	terminal := getenv("TERM")
	windowsConsole := goos == "windows" && terminal == "" && getenv("WT_SESSION") == ""
	return Display{Colors: colors, ASCII: !utf8Locale.MatchString(locale), BasicFont: strings.HasSuffix(terminal, "linux") || windowsConsole}
}
