// Package report writes what a teacher hands back: the sheets of checks and grades, and a page for
// each student. A page is one HTML file that needs no server, and shows nothing of a classmate.
package report

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/sheet"
)

//go:embed *.html
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(templateFiles, "*.html")) })

// IsPage tells whether a file is a page of this package's making.
func IsPage(file []byte) bool {
	return bytes.Contains(file, []byte(`<meta name="generator" content="gamecli">`))
}

// A page is what every template reads.
type page struct {
	words
	Student        string // their whole name, if it is known
	ID, Program    string
	Title, Warning string
	Note           string // what went wrong
	Losses         []loss
}

func render(name string, data any) ([]byte, error) {
	var b bytes.Buffer
	err := templates().ExecuteTemplate(&b, name, data)
	return b.Bytes(), err
}

// words writes in a reader's language.
type words struct{ sheet.Language }

func (w words) Text(t wording.Text) string { return t.In(string(w.Language)) }

func (w words) Number(n float64) string {
	return strings.Replace(strconv.FormatFloat(n, 'f', -1, 64), ".", w.Choose(".", ","), 1)
}

// terms returns a game, its options, the deals and the clock.
func (w words) terms(m *gamesv1.Match, deals int) string {
	terms := []string{m.GetGame()}
	if size := m.GetOptions().GetSize(); size > 0 {
		terms[0] += fmt.Sprintf(" %d×%[1]d", size)
	}
	if komi := m.GetOptions().GetKomi(); komi > 0 {
		terms = append(terms, fmt.Sprint("komi ", komi))
	}
	if target := m.GetOptions().GetTarget(); target > 0 {
		terms = append(terms, fmt.Sprint(w.Choose("target ", "meta "), target))
	}
	named := m.GetOptions().GetNamed()
	for _, name := range slices.Sorted(maps.Keys(named)) {
		terms = append(terms, fmt.Sprint(name, " ", named[name]))
	}
	dealt := fmt.Sprint(deals, w.Choose(" deal", " reparto"))
	if deals != 1 {
		dealt += "s"
	}
	clock := w.seconds(m.GetClock().AsDuration()) + w.Choose(" a move", " por jugada")
	if bank := m.GetBank(); bank != nil {
		clock = fmt.Sprintf(w.Choose("%s a game, plus %s a move", "%s por partida, más %s por jugada"),
			w.seconds(bank.GetInitial().AsDuration()), w.seconds(bank.GetIncrement().AsDuration()))
	}
	return strings.Join(append(terms, dealt, clock), " · ")
}

func (w words) seconds(d time.Duration) string { return w.Number(d.Seconds()) + "\u00a0s" }

// encode returns one of two tables, as the format calls for.
func encode(format gamesv1.SheetFormat, forScripts, forPeople sheet.Table) ([]byte, error) {
	if format == gamesv1.SheetFormat_SHEET_FORMAT_CSV {
		return forScripts.CSV(), nil
	}
	return forPeople.XLSX()
}
