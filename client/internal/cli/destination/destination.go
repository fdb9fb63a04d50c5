// Package destination reads the flags that say where a report goes, and writes its files there.
package destination

import (
	"cmp"
	"os"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
)

// StandardOutput is the path that stands for it.
const StandardOutput = "-"

// Flags are the flags that [Read] reads.
var Flags = []*flags.Flag{flags.XLSX, flags.CSV, flags.OutDir, flags.Language}

// A Set says where a report is written, and in which language. Each path is absolute
// or "", and CSV may be StandardOutput.
type Set struct {
	XLSX     string `json:"xlsx,omitempty"`
	CSV      string `json:"csv,omitempty"`
	Folder   string `json:"folder,omitempty"`
	Language string `json:"language,omitempty"`
}

// Read reads a call's destinations, and prepares them.
func Read(call cli.Call, out *output.Printer) (to Set, err error) {
	if to.Language, err = ReadLanguage(call); err != nil {
		return to, err
	}
	for flag, path := range map[*flags.Flag]*string{flags.XLSX: &to.XLSX, flags.CSV: &to.CSV, flags.OutDir: &to.Folder} {
		if given := cli.ExpandHome(call.Flags.Text(flag)); given == StandardOutput || isStandardOutput(given) {
			*path = StandardOutput
		} else if given != "" {
			if *path, err = absolutePath(given); err != nil {
				return to, failure.File("write", given, err)
			}
		}
	}
	return to, to.Prepare(call, out)
}

// ReadLanguage returns the value of --lang, or else the locale's language: "en" or "es".
func ReadLanguage(call cli.Call) (string, error) {
	language := cmp.Or(strings.ToLower(call.Flags.Text(flags.Language)), localeLanguage())
	if language != "en" && language != "es" {
		return "", call.UsageErrorf("--lang is en or es, not %s", phrase.Quote(call.Flags.Text(flags.Language)))
	}
	return language, nil
}

var spanishLocale = regexp.MustCompile(`^es([_.@-]|$)`)

func localeLanguage() string {
	if spanishLocale.MatchString(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))) {
		return "es"
	}
	return "en"
}

// Prepare makes sure that a report can be written, so that no long wait ends in a
// mistyped path. It creates the folder, and changes no file.
func (to Set) Prepare(call cli.Call, out *output.Printer) error {
	switch {
	case to.Folder == StandardOutput:
		return call.UsageErrorf("--out needs a folder, since it writes several files")
	case to.XLSX == StandardOutput:
		return call.UsageErrorf("--xlsx needs a file, since it writes no text: give it a name such as grades.xlsx")
	case to.CSV == StandardOutput && out.JSON():
		return call.UsageErrorf("--json and --csv - both want standard output: give --csv a file")
	case to.CSV != "" && to.CSV == to.XLSX:
		return call.UsageErrorf("--xlsx and --csv name the same file: give each its own")
	}
	if to.Folder != "" { // first, since a sheet may go there too
		if err := prepareFolder(to.Folder); err != nil {
			return failure.File("write", ShortPath(to.Folder), err)
		}
	}
	for _, file := range to.sheetFiles() {
		if file.holdsOtherWork() {
			return call.UsageErrorf("--%s would overwrite %s, which is no sheet: give it a name such as grades.%[1]s", file.kind, wording.ShellQuote(ShortPath(file.path)))
		}
		if err := checkReplaceable(file.path); err != nil {
			return failure.File("write", ShortPath(file.path), err)
		}
	}
	return nil
}
