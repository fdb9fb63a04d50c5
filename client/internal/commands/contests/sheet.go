package contests

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// byteOrderMark tells Excel that a file is UTF-8. A plain CSV reader takes it for part of
// the first column's name, so that column is one that scripts have no need of.
const byteOrderMark = "\ufeff"

// sheetStart is how the header begins.
var sheetStart = strings.Join(sheetHeader[:3], ",")

var sheetHeader = []string{
	"contest", "rank", "player", "level", "points", "wins", "draws", "losses", "forfeits",
	"sonnebornBerger", "share", "shareLow", "shareHigh", "withdrawal", "program", "note", "state", "title",
}

// sheet returns the standings as CSV: the header, and a row for each entrant.
func sheet(contest *gamesv1.Contest, programs programReports) []byte {
	data := encodeRow(sheetHeader)
	for _, standing := range contest.GetStandings() {
		r, share := programs.of(standing), standing.GetShare()
		if share == nil {
			share = &gamesv1.Estimate{}
		}
		data = append(data, encodeRow([]string{
			textCell(contest.GetId()), fmt.Sprint(standing.GetRank()), textCell(standing.GetPlayer()), textCell(standing.GetLevel()),
			numberCell(standing.GetPoints()), fmt.Sprint(standing.GetWins()), fmt.Sprint(standing.GetDraws()),
			fmt.Sprint(standing.GetLosses()), fmt.Sprint(standing.GetForfeits()), numberCell(standing.GetSonnebornBerger()),
			shareCell(share.Mean), shareCell(share.Low), shareCell(share.High), render.WithdrawalReason(standing),
			textCell(r.program), textCell(strings.Join(strings.Fields(r.note), " ")), render.ContestStage(contest), textCell(contest.GetTitle()),
		})...)
	}
	if bytes.ContainsFunc(data, func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte(byteOrderMark), data...)
	}
	return data
}

// encodeRow returns one line of CSV. LibreOffice splits at semicolons as well as commas,
// and a csv.Writer quotes only for its own separator, so each cell gets a writer.
func encodeRow(cells []string) []byte {
	encoded := make([][]byte, len(cells))
	for i, cell := range cells {
		var b bytes.Buffer
		w := csv.NewWriter(&b)
		if strings.Contains(cell, ";") {
			w.Comma = ';'
		}
		_ = w.WriteAll([][]string{{cell}}) // a bytes.Buffer takes any write
		encoded[i] = bytes.TrimSuffix(b.Bytes(), []byte("\n"))
	}
	return append(bytes.Join(encoded, []byte(",")), '\n')
}

func numberCell(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func shareCell(v *float64) string {
	if v == nil {
		return ""
	}
	return strconv.FormatFloat(*v, 'f', 4, 64)
}

var (
	// formula matches text that a spreadsheet may run, and text whose own apostrophe would
	// be taken for the one that textCell adds.
	formula = regexp.MustCompile(`^(\s*[-=+@']|[\t\r])`)
	// value matches text that a spreadsheet may read as a number, a date or a time: it
	// has no words but those that they hold, as in 1e5, 50%, 3-4, 5pm and March 2026.
	value = regexp.MustCompile(`(?i)^(\PL|[et]|[ap]m?|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)*$`)
	// shownAsTyped matches the numbers that a spreadsheet shows unchanged.
	shownAsTyped = regexp.MustCompile(`^[1-9]\d{0,10}$`)
	truthValue   = regexp.MustCompile(`(?i)^(true|false)$`)
)

// textCell returns text so that a spreadsheet neither runs it nor converts it: after an
// apostrophe, if need be. Dropping a leading apostrophe always gives the text back.
func textCell(text string) string {
	narrow := width.Narrow.String(text) // Excel reads the full-width = and digits too
	converted := value.MatchString(narrow) && strings.ContainsAny(narrow, "0123456789") && !shownAsTyped.MatchString(text)
	if converted || formula.MatchString(narrow) || truthValue.MatchString(narrow) {
		return "'" + text
	}
	return text
}
