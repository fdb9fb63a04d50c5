package submissions

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/bidirule"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// namePlayers gives each the free name nearest to the one it wants. Names that the
// teacher gave come first.
func namePlayers(all []*submission, levels []string) {
	taken := map[string]bool{}
	for _, level := range levels {
		taken[level] = true
	}
	nameAfterPaths(all)
	for _, given := range []bool{true, false} {
		for _, s := range all {
			if given != (s.Command != "") {
				continue
			}
			for attempt := 1; s.Player == ""; attempt++ {
				name := playerName(s.wantedName, attempt)
				if key := norm.NFC.String(cases.Fold().String(norm.NFD.String(name))); !taken[key] {
					s.Player, taken[key] = name, true
				}
			}
		}
	}
}

// playerName derives a valid name from any text. Attempts after the first end in their number.
func playerName(wanted string, attempt int) string {
	suffix := ""
	if attempt > 1 {
		suffix = fmt.Sprint("-", attempt)
	}
	name := fmt.Sprintf("%.*s", wording.MaxNameLength-len(suffix), wording.PlayerName(norm.NFKC.String(wanted)))
	name = wording.PlayerName(name) + suffix // a cut may have left a - at the end
	_, err := precis.NewIdentifier().String(name)
	if err != nil || bidirule.DirectionString(name) == bidi.RightToLeft && !bidirule.ValidString(name) {
		return "player" + suffix // it mixes the two directions of writing, say
	}
	return name
}

// nameAfterPaths gives a wanted name to each submission that is named after its path.
func nameAfterPaths(all []*submission) {
	all = slices.DeleteFunc(slices.Clone(all), func(s *submission) bool { return s.path == "" })
	paths := make([]namedPath, len(all))
	for i, s := range all {
		path, _ := filepath.Abs(s.path) // without it a name is merely less apt
		paths[i] = namedPath{path, stem(path)}
	}
	for i, s := range all {
		s.wantedName = distinctName(paths[i], paths)
	}
}

type namedPath struct{ path, stem string }

// distinctName returns a file's name without its extension. If another file has that too, it
// returns what tells them apart: the folder's name, or the name with its extension.
func distinctName(own namedPath, all []namedPath) string {
	name := own.stem
	for _, other := range all {
		switch {
		case other.path == own.path || !strings.EqualFold(other.stem, own.stem):
		case folderName(other.path) != folderName(own.path):
			return folderName(own.path)
		default:
			name = filepath.Base(own.path)
		}
	}
	return name
}

func stem(path string) string {
	base := filepath.Base(path)
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		return base
	}
	return strings.TrimSuffix(base, cmp.Or(otherArchive.FindString(base), filepath.Ext(base)))
}

func folderName(path string) string { return filepath.Base(filepath.Dir(path)) }
