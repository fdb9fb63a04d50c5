package wording

import "strings"

// Suggest returns the candidate that word is most likely a typo or a prefix of,
// or "" if none is close.
func Suggest(word string, candidates []string) string {
	best, limit := "", min(2, (len(word)+1)/3)+1
	for _, candidate := range candidates {
		if len(word) > len(candidate)+limit {
			continue
		}
		d := EditDistance(word, candidate)
		if len(word) > 1 && strings.HasPrefix(candidate, word) {
			d = 0
		}
		if d < limit {
			best, limit = candidate, d
		}
	}
	return best
}

// EditDistance counts the letters inserted, deleted, changed or transposed
// between two words. Cobra's distance counts a transposition, the commonest
// typo, twice.
func EditDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
