// Strength measures how well and how fast the machines play, and holds each
// figure against its goal. Seeds are fixed, so only the times differ between
// runs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

func main() {
	l := lab{progress: os.Stderr}
	game := flag.String("game", "", "measure only the game with this `id`")
	only := flag.String("only", "", "measure only the figures with this `name`, such as greedy-8 or ladder")
	flag.IntVar(&l.limit, "games", 0, "play at most this many games for a figure (0: all that its goal names)")
	flag.IntVar(&l.workers, "workers", 1, "play this many games at once")
	flag.Parse()

	chosen, err := choose(figures(), *game, *only)
	if err == nil && (flag.NArg() > 0 || l.limit < 0 || l.workers < 1) {
		err = errors.New("give only flags, with -games at least 0 and -workers at least 1")
	}
	if err == nil {
		err = l.report(os.Stdout, chosen)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "strength:", err)
		os.Exit(1)
	}
}

// A figure is one measurement with a goal.
type figure struct {
	game, name string
	goal       string
	measure    func(*lab) (finding, error)
}

// A finding is what a figure came to.
type finding struct {
	text string
	met  bool
}

// figures lists them all, the quickest games first.
func figures() []figure {
	return slices.Concat(alakFigures(), diamantesFigures(), puzzleFigures(), classicFigures())
}

// choose keeps the figures of a game and a name; empty means any. A name also
// stands for those that extend it after a dash.
func choose(all []figure, game, name string) ([]figure, error) {
	var chosen []figure
	var known strings.Builder
	for _, f := range all {
		if (game == "" || f.game == game) && (name == "" || strings.HasPrefix(f.name+"-", name+"-")) {
			chosen = append(chosen, f)
		}
		fmt.Fprintf(&known, "\n  -game %s -only %s", f.game, f.name)
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("there is no such figure; choose from:%s", &known)
	}
	return chosen, nil
}

// report prints each figure as soon as it is measured.
func (l *lab) report(out io.Writer, figures []figure) error {
	fmt.Fprintf(out, "Ranges are 95%% intervals. Times are %s.\n", clockName)
	met := 0
	for _, f := range figures {
		l.subject = f.game + " " + f.name
		found, err := f.measure(l)
		if err != nil {
			return fmt.Errorf("%s: %w", l.subject, err)
		}
		verdict := "MISSED"
		if found.met {
			verdict = "met"
			met++
		}
		fmt.Fprintf(out, "\n%s: %s\n  %s: %s\n", l.subject, found.text, verdict, f.goal)
	}
	_, err := fmt.Fprintf(out, "\n%d of %d goals met\n", met, len(figures))
	return err
}
