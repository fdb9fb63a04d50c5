package players

import (
	"slices"
	"strings"
	"unicode"

	"go.mau.fi/util/confusable"
)

// Shapes returns the ways in which a name can be read. Two names look alike if they have a shape in
// common, unless both are plain ASCII: p1 and pl are ordinary names. Names with one [Folded] form
// always have one in common. No shape is stored, so they may change with Unicode's data.
//
// Letter case tells no names apart, but changes what they look like: Cyrillic В looks like B and в does
// not look like b, while I looks like l and stands for i. So a name is read as it is written, with
// capitals like I taken for i, and in lower case.
func Shapes(name string) []string {
	if isVisibleASCII(name) {
		return slices.Compact([]string{asciiShape(strings.ReplaceAll(name, "I", "l")), asciiShape(name)})
	}
	dotted := strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) && confusable.GetReplacement(r) == "l" {
			return 'i'
		}
		return r
	}, name)
	shapes := slices.Compact([]string{dotted, name, Folded(name)})
	for i, form := range shapes {
		shapes[i] = shape(form)
	}
	return slices.Compact(shapes)
}

// shape is the skeleton of Unicode's UTS #39, without letter case.
func shape(name string) string {
	return confusable.Skeleton(strings.ToLower(confusable.Skeleton(name)))
}

var asciiConfusables = strings.NewReplacer("0", "o", "1", "l", "m", "rn")

// asciiShape is the shape of a name in lower case. It spares a start with many players Unicode's tables.
func asciiShape(name string) string { return asciiConfusables.Replace(strings.ToLower(name)) }

// lookalikes holds the players' names by their shapes. The zero value is empty. The Registry's lock guards it.
type lookalikes struct{ byShape map[string][]ownedName }

type ownedName struct{ name, id string }

// add notes a name that the player with the given ID has or had. Adding it again changes nothing.
func (l *lookalikes) add(name, id string) {
	if l.byShape == nil {
		l.byShape = map[string][]ownedName{}
	}
	for _, shape := range Shapes(name) {
		if names := l.byShape[shape]; !slices.Contains(names, ownedName{name, id}) {
			l.byShape[shape] = append(names, ownedName{name, id})
		}
	}
}

// remove undoes add.
func (l *lookalikes) remove(name, id string) {
	for _, shape := range Shapes(name) {
		if names := slices.DeleteFunc(l.byShape[shape], func(n ownedName) bool { return n == ownedName{name, id} }); len(names) > 0 {
			l.byShape[shape] = names
		} else {
			delete(l.byShape, shape)
		}
	}
}

// FindLookalike returns a name that looks like the given one, or "". That is a reserved word, or a
// name that a player has or had, other than the player whose ID is except.
func (r *Registry) FindLookalike(name, except string) string {
	shapes, plain := Shapes(name), isVisibleASCII(name)
	for _, word := range reservedNames() {
		if !plain && slices.Contains(shapes, asciiShape(word)) {
			return word
		}
	}
	r.mu.RLock()
	defer r.mu.RUnlock()
	for _, shape := range shapes {
		for _, other := range r.lookalikes.byShape[shape] {
			if other.id != except && (!plain || !isVisibleASCII(other.name)) {
				return other.name
			}
		}
	}
	return ""
}
