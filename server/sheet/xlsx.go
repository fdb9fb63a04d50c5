package sheet

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

const (
	// Excel's limits on one cell. It counts its length in UTF-16.
	maxCellLength   = 32767
	maxCellLineEnds = 253

	// Widths are in characters, and heights in points. A longer text shows when its cell is chosen.
	maxColumnWidth = 60
	columnPadding  = 3
	lineHeight     = 15
	maxRowLines    = 4

	// Two of the number formats that every spreadsheet has.
	percentFormat = 10
	textFormat    = 49
)

// XLSX returns an Excel workbook, without the columns that are empty in every row.
func (t Table) XLSX() ([]byte, error) {
	t = t.withoutEmptyColumns()
	w := &workbook{file: excelize.NewFile(), tab: t.Name}
	defer w.file.Close()
	w.check(w.file.SetSheetName(w.file.GetSheetName(0), t.Name))
	headerRow := 1
	if t.Warning != "" {
		w.writeWarning(t.Warning, len(t.Header))
		headerRow++
	}
	w.writeTable(t, headerRow)
	w.check(w.file.SetPanes(w.tab, &excelize.Panes{Freeze: true, YSplit: headerRow, TopLeftCell: w.address(0, headerRow+1), ActivePane: "bottomLeft"}))
	data, err := w.file.WriteToBuffer()
	if err := errors.Join(w.err, err); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

func (t Table) withoutEmptyColumns() Table {
	kept := Table{Name: t.Name, Warning: t.Warning, Rows: make([][]Cell, len(t.Rows))}
	for column, heading := range t.Header {
		if len(t.Rows) > 0 && !slices.ContainsFunc(t.Rows, func(row []Cell) bool { return !isEmpty(row[column]) }) {
			continue
		}
		kept.Header = append(kept.Header, heading)
		for i, row := range t.Rows {
			kept.Rows[i] = append(kept.Rows[i], row[column])
		}
	}
	return kept
}

func isEmpty(cell Cell) bool { return cell == nil || cell == Text("") }

// A workbook has one tab, and keeps the first error in writing it.
type workbook struct {
	file *excelize.File
	tab  string
	err  error
}

func (w *workbook) check(err error) {
	if w.err == nil {
		w.err = err
	}
}

// address takes a column from 0, and a row from 1.
func (w *workbook) address(column, row int) string {
	address, err := excelize.CoordinatesToCellName(column+1, row)
	w.check(err)
	return address
}

func (w *workbook) newStyle(style excelize.Style) int {
	id, err := w.file.NewStyle(&style)
	w.check(err)
	return id
}

func (w *workbook) set(column, row int, value any, style int) {
	address := w.address(column, row)
	w.check(w.file.SetCellValue(w.tab, address, value))
	w.check(w.file.SetCellStyle(w.tab, address, address, style))
}

func fill(color string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{color}}
}

func (w *workbook) writeWarning(warning string, columns int) {
	style := w.newStyle(excelize.Style{Font: &excelize.Font{Bold: true, Size: 14, Color: "FFFFFF"}, Fill: fill("B3261E")})
	w.set(0, 1, warning, style)
	w.check(w.file.SetCellStyle(w.tab, w.address(0, 1), w.address(columns-1, 1), style))
}

func (w *workbook) writeTable(t Table, headerRow int) {
	top := &excelize.Alignment{Vertical: "top"}
	headingStyle := w.newStyle(excelize.Style{Font: &excelize.Font{Bold: true}, Fill: fill("E7E6E6")})
	textStyle := w.newStyle(excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{Vertical: "top", WrapText: true}})
	numberStyle := w.newStyle(excelize.Style{Alignment: top})
	shareStyle := w.newStyle(excelize.Style{NumFmt: percentFormat, Alignment: top})

	widths := make([]int, len(t.Header))
	for column, heading := range t.Header {
		w.set(column, headerRow, heading, headingStyle)
		widths[column], _ = measure(heading)
	}
	for i, cells := range t.Rows {
		row, rowLines := headerRow+1+i, 1
		for column, cell := range cells {
			var shown string
			switch cell := cell.(type) {
			case Number:
				shown = cell.csv()
				w.set(column, row, float64(cell), numberStyle)
			case Share:
				shown = "100.00%"
				w.set(column, row, float64(cell), shareStyle)
			case Text:
				if shown = withinLimits(cell.printable()); shown != "" {
					w.set(column, row, shown, textStyle)
				}
			}
			width, lines := measure(shown)
			widths[column], rowLines = max(widths[column], width), max(rowLines, lines)
		}
		w.check(w.file.SetRowHeight(w.tab, row, float64(lineHeight*min(rowLines, maxRowLines))))
	}
	for column, width := range widths {
		name, err := excelize.ColumnNumberToName(column + 1)
		w.check(err)
		w.check(w.file.SetColWidth(w.tab, name, name, float64(width+columnPadding)))
	}
	// Excel would flag each id, and offer to make a number of it.
	w.check(w.file.AddIgnoredErrors(w.tab, "A1:"+w.address(len(widths)-1, headerRow+len(t.Rows)), excelize.IgnoredErrorsNumberStoredAsText))
}

// measure returns about how much room text takes, wrapped in a column.
func measure(text string) (width, lines int) {
	for line := range strings.SplitSeq(text, "\n") {
		length := utf8.RuneCountInString(line)
		width, lines = max(width, min(length, maxColumnWidth)), lines+1+(length-1)/maxColumnWidth
	}
	return width, lines
}

// withinLimits cuts text that one cell cannot hold, and then ends it with an ellipsis.
func withinLimits(text string) string {
	length, lineEnds := 0, 0
	for i, r := range text {
		if r == '\n' {
			lineEnds++
		}
		if length += utf16.RuneLen(r); length >= maxCellLength || lineEnds > maxCellLineEnds {
			return text[:i] + "…"
		}
	}
	return text
}
