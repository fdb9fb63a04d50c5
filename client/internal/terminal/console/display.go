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
	// EightColors tells that, of the 16 basic colours, it may lack the bright ones.
	EightColors bool
	// ASCII tells that it may not show other characters.
	ASCII bool
	// BasicFont tells that it may draw with only the characters of the IBM PC, which
	// has ½ and half blocks, but no eighth blocks or ellipsis.
	BasicFont bool
}

// Kinds of terminal, by TERM.
var (
	asciiTerminal      = regexp.MustCompile(`^(vt\d|(pc|sco)?ansi|cons\d|wy(se)?\d|(dumb|unknown|sun)(-|$))`)
	monochromeTerminal = regexp.MustCompile(`^(vt\d|wy(se)?\d|(dumb|unknown|sun)$)|-(m|mono)$`)
	linuxConsole       = regexp.MustCompile(`^(screen\.)?linux`)
	// brightTerminal has 16 colours, even where its terminfo entry lists 8.
	brightTerminal = regexp.MustCompile(`^(xterm|rxvt|putty|konsole|gnome|vte|nsterm|mintty)|-(16|88)color`)
	// eightColorTerminal has no more, whatever COLORTERM has been left saying.
	eightColorTerminal = regexp.MustCompile(`^((pc|sco)?ansi|cons\d|(screen\.)?linux)|-8?color$`)

	// utf8Locale matches en_US.UTF-8, C.utf8, de_DE.UTF-8@euro, and macOS's plain UTF-8.
	utf8Locale = regexp.MustCompile(`(?i)(^|\.)utf-?8(@|$)`)
)

// detectDisplay goes by the environment: querying the terminal would slow start-up.
func detectDisplay() Display {
	var colors colorprofile.Profile
	if supportsEscapes(os.Stdout) && os.Getenv("NO_COLOR") == "" {
		colors = colorprofile.Env(os.Environ())
	}
	return newDisplay(colors, os.Getenv, runtime.GOOS)
}

// newDisplay describes the terminal that the environment names, with at most those colours.
func newDisplay(colors colorprofile.Profile, getenv func(string) string, goos string) Display {
	terminal := strings.ToLower(getenv("TERM"))
	switch {
	case monochromeTerminal.MatchString(terminal):
		colors = min(colors, colorprofile.ASCII)
	case eightColorTerminal.MatchString(terminal):
		colors = min(colors, colorprofile.ANSI)
	}
	// Windows and most containers set no locale, and show Unicode all the same.
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "UTF-8")
	windowsConsole := goos == "windows" && terminal == "" && getenv("WT_SESSION") == ""
	return Display{
		Colors:      colors,
		EightColors: colors == colorprofile.ANSI && (eightColorTerminal.MatchString(terminal) || !brightTerminal.MatchString(terminal)),
		ASCII:       asciiTerminal.MatchString(terminal) || !utf8Locale.MatchString(locale),
		BasicFont:   linuxConsole.MatchString(terminal) || windowsConsole,
	}
}
