package submissions

import (
	"cmp"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The names that course sites give their entries. Canvas's numbers must be long enough
// to tell them from those in team_2 or bot_2024_10_final.py.
var (
	moodleName = regexp.MustCompile(`(?s)^(([^/]*?)_(\d+)_assignsubmission_([a-z]+))(?:_?/|_|$)(.*)$`)
	canvasName = regexp.MustCompile(`(?s)^(([^/]*?)_(?:LATE_|late_)?(\d{3,})_(\d{3,}))_([^/].*)$`)
	canvasText = regexp.MustCompile(`^(([^/]*?)_(?:LATE_|late_)?(\d{3,}))_(?:link|text)\.html$`)
	// Canvas numbers a file that is handed in again.
	canvasCopy = regexp.MustCompile(`^([^/]+)-\d\d?(\.\w+)$`)
	dataFile   = regexp.MustCompile(`(?i)\.(txt|csv|json|dat|bin)$`)
)

// An entry is what a course site's name for a file says.
type entry struct {
	prefix      string // all that the site added
	student, id string
	attachment  string // Canvas's number for the file, which grows with time
	name        string // the student's own name for the file
	isText      bool   // it was typed into the site, and holds no program
}

// parseEntry reads a name that may begin with one wrapping folder.
func parseEntry(name string) (entry, bool) {
	_, unwrapped, _ := strings.Cut(name, "/")
	for _, name := range []string{name, unwrapped} {
		// What the site wrote comes first. The student's own name for the file may look like either site's.
		switch m, c := moodleName.FindStringSubmatch(name), canvasName.FindStringSubmatch(name); {
		case m != nil && (c == nil || len(m[2]) < len(c[1])):
			return entry{prefix: m[1], student: m[2], id: m[3], isText: m[4] != "file", name: m[5]}, true
		case c != nil:
			return entry{prefix: c[1], student: c[2], id: c[3], attachment: c[4], name: c[5]}, true
		}
		if t := canvasText.FindStringSubmatch(name); t != nil {
			return entry{prefix: t[1], student: t[2], id: t[3], attachment: "0", isText: true}, true
		}
	}
	return entry{}, false
}

// isClass tells whether files are a site's download. A student's own file may happen to
// look like Canvas's, so those must be the most.
func isClass(files []file) bool {
	lead := 0
	for _, f := range files {
		switch e, ok := parseEntry(f.name); {
		case isClutter(f.name):
		case ok && e.attachment == "":
			return true
		case ok:
			lead++
		case !f.mode.IsDir():
			lead--
		}
	}
	return lead > 0
}

// A siteFile is a file of a download, and what its name says.
type siteFile struct {
	entry
	file file
}

// addClass adds a submission for each student in a download, in the order of their names.
func (f *finder) addClass(download string, files []file) {
	byID := map[string][]siteFile{}
	strays := map[string]bool{}
	for _, found := range files {
		switch e, ok := parseEntry(found.name); {
		case ok && !isClutter(strings.TrimSuffix(found.name, e.name)):
			byID[e.id] = append(byID[e.id], siteFile{e, found})
		case !isClutter(found.name) && (found.zipped == nil || !found.mode.IsDir()):
			strays[printable(found.name, maxQuotedBytes)] = true
		}
	}
	if names := slices.Sorted(maps.Keys(strays)); len(names) > 0 {
		const most = 5
		if len(names) > most {
			names = append(names[:most], "and more")
		}
		f.notify("Left out of %s, since no student's name and id is on them: %s.", download, strings.Join(names, ", "))
	}
	var students []*submission
	for _, files := range byID {
		students = append(students, newStudent(download, files))
	}
	slices.SortFunc(students, func(a, b *submission) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), compareNumbers(a.ID, b.ID))
	})
	f.submissions = append(f.submissions, students...)
}

func newStudent(download string, files []siteFile) *submission {
	slices.SortStableFunc(files, func(a, b siteFile) int { // the latest first
		return cmp.Or(compareNumbers(b.attachment, a.attachment), strings.Compare(a.prefix, b.prefix))
	})
	first := files[0]
	name := norm.NFC.String(first.student)
	s := &submission{
		Entrant:    Entrant{Name: name, ID: first.id, Source: filepath.Join(download, norm.NFC.String(first.prefix))},
		wantedName: cmp.Or(name, first.id),
	}
	attachments := map[string]string{} // the latest of each name
	for _, f := range files {
		if f.isText {
			continue
		}
		names := []string{f.name}
		if original := canvasCopy.ReplaceAllString(f.name, "$1$2"); f.attachment != "" && original != f.name {
			names = []string{original}
			if dataFile.MatchString(f.name) { // level-2.txt may be what the program opens
				names = append(names, f.name)
			}
		}
		for _, name := range names {
			if attachments[name] = cmp.Or(attachments[name], f.attachment); attachments[name] == f.attachment {
				f.file.name = name
				s.files = append(s.files, f.file)
			}
		}
	}
	return s
}

// compareNumbers orders strings of digits of any length.
func compareNumbers(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
