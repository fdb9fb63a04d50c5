package sheet

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestCellsStayWithinExcelsLimits(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("😀", 20000):   strings.Repeat("😀", 16383) + "…",
		strings.Repeat("a\n", 300):   strings.Repeat("a\n", 253) + "a…",
		"a\x00\x1b\uffff\u202eb\xff": "ab\ufffd",
	} {
		rows, _ := readXLSX(t, Table{Name: "Limits", Header: []string{"text"}, Rows: [][]Cell{{Text(text)}}})
		if got := rows[1][0]; got != want {
			t.Errorf("%.20q became %.20q, of %d bytes; want %d", text, got, len(got), len(want))
		}
	}
}

// A calcCell is a cell as LibreOffice has understood it.
type calcCell struct {
	Type    string   `xml:"value-type,attr"`
	Value   string   `xml:"value,attr"`
	Formula string   `xml:"formula,attr"`
	Shown   []string `xml:"p"`
}

// openInLibreOffice returns the rows of a workbook, as a user with a locale sees them.
func openInLibreOffice(t *testing.T, workbook, locale string) (rows [][]calcCell) {
	t.Helper()
	dir := t.TempDir()
	settings := `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">` +
		`<prop oor:name="ooSetupSystemLocale"><value>` + locale + `</value></prop></item></oor:items>`
	if err := os.Mkdir(filepath.Join(dir, "user"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "user", "registrymodifications.xcu"), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	profile := "-env:UserInstallation=file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/")
	output, err := exec.CommandContext(t.Context(), "soffice", profile, "--headless", "--convert-to", "fods", "--outdir", dir, workbook).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	data, err := os.ReadFile(filepath.Join(dir, strings.TrimSuffix(filepath.Base(workbook), "xlsx")+"fods"))
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	var document struct {
		Rows []struct {
			Cells []calcCell `xml:"table-cell"`
		} `xml:"body>spreadsheet>table>table-row"`
	}
	if err := xml.Unmarshal(data, &document); err != nil {
		t.Fatal(err)
	}
	for _, row := range document.Rows {
		rows = append(rows, row.Cells)
	}
	return rows
}

func TestInLibreOffice(t *testing.T) {
	if _, err := exec.LookPath("soffice"); err != nil && os.Getenv("CI_TOOLS") == "" {
		t.Skip("LibreOffice is not installed")
	}
	texts := []string{"=1+1", "007", "116.5", "116,5", "'tis", "-ana", "1e5", "3-4", "TRUE", "_x0041_", "<b>&amp;", "محمد علي", "two\nlines"}
	table := Table{Name: "Clasificación", Header: []string{"text", "points", "share"}}
	for _, text := range texts {
		table.Rows = append(table.Rows, []Cell{Text(text), Number(116.5), Share(0.625)})
	}
	// A teacher adds a sum below the points.
	file := openXLSX(t, table)
	if err := file.SetCellFormula(table.Name, "A15", "SUM(B2:B14)"); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "grades.xlsx")
	if err := file.SaveAs(path); err != nil {
		t.Fatal(err)
	}

	for locale, point := range map[string]string{"en-US": ".", "es-ES": ","} {
		rows := openInLibreOffice(t, path, locale)
		for i, want := range texts {
			text, points, share := rows[1+i][0], rows[1+i][1], rows[1+i][2]
			if text.Type != "string" || text.Formula != "" || strings.Join(text.Shown, "\n") != want {
				t.Errorf("in %s, %q is %+v", locale, want, text)
			}
			if points.Type != "float" || !slices.Equal(points.Shown, []string{"116" + point + "5"}) {
				t.Errorf("in %s, the points are %+v", locale, points)
			}
			if share.Type != "percentage" || share.Value != "0.625" {
				t.Errorf("in %s, the share is %+v", locale, share)
			}
		}
		if sum := rows[1+len(texts)][0]; sum.Value != "1514.5" {
			t.Errorf("in %s, the sum is %+v", locale, sum)
		}
	}
}
