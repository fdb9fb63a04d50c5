package render

import (
	"math"
	"strings"
)

const maxColumnsPerValue = 3

// sparklineBars returns the characters for each height, from the lowest.
func (s Screen) sparklineBars() []rune {
	if s.ASCII || s.BasicFont {
		return []rune("_.-*^")
	}
	return []rune("▁▂▃▄▅▆▇█")
}

// sparkline draws values from low to high, in at most width columns: a few
// for each value, or the mean of several in each. The last column is the last value alone.
func (s Screen) sparkline(values []float64, low, high float64, width int) string {
	width = min(width, len(values)*min(max(width/len(values), 1), maxColumnsPerValue))
	bars := s.sparklineBars()
	var b strings.Builder
	for i := range width {
		start := i * len(values) / width
		if i == width-1 {
			start = len(values) - 1
		}
		bucket := values[start:max(start+1, (i+1)*len(values)/width)]
		sum := 0.0
		for _, v := range bucket {
			sum += v
		}
		height := (sum/float64(len(bucket)) - low) / (high - low)
		if math.IsNaN(height) { // all values are equal
			height = 0.5
		}
		b.WriteRune(bars[min(max(int(height*float64(len(bars)-1)+0.49), 0), len(bars)-1)])
	}
	return b.String()
}
