// Strength measures how well and how fast the machines play. Seeds are fixed, so
// only the times differ between runs.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
)

func main() {
	r := runner{progress: os.Stderr}
	game := flag.String("game", "", "measure only the game with this `id`")
	only := flag.String("only", "", "measure only the figures with this `name`, such as greedy-8, ladder or ratings")
	flag.IntVar(&r.maxGames, "games", 0, "play at most this many games for a figure (0: no limit)")
	flag.IntVar(&r.workers, "workers", 1, "play this many games at once")
	flag.Parse()

	chosen, err := selectMeasurements(measurements(), *game, *only)
	if err == nil && (flag.NArg() > 0 || r.maxGames < 0 || r.workers < 1) {
		err = errors.New("give only flags, with -games at least 0 and -workers at least 1")
	}
	if err == nil {
		err = r.report(os.Stdout, chosen)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "strength:", err)
		os.Exit(1)
	}
}

// A measurement is one entry of the report.
type measurement struct {
	game, name string
	subject    string // what it measures
	measure    func(*runner) (string, error)
}

// measurements lists them all, the quickest games first.
func measurements() []measurement {
	own := slices.Concat(alakMeasurements(), diamantesMeasurements(), puzzleMeasurements(), classicMeasurements())
	return withDefaults(own, catalog.Games())
}

// withDefaults adds the ladder and any ratings of each game that has no measurements of its own.
func withDefaults(all []measurement, games []engine.Game) []measurement {
	for _, game := range games {
		info := game.Info()
		if slices.ContainsFunc(all, func(m measurement) bool { return m.game == info.ID }) {
			continue
		}
		all = append(all, ladder(game, info.Standard, ratingGames)...)
		if info.Seats == 2 {
			all = append(all, ratings(game, ratingGames))
		}
	}
	return all
}

// selectMeasurements filters all by game and by name; an empty filter matches
// any. A name also matches those that extend it after a dash.
func selectMeasurements(all []measurement, game, name string) ([]measurement, error) {
	var chosen []measurement
	var games, names []string
	for _, m := range all {
		games = append(games, m.game)
		if game != "" && m.game != game {
			continue
		}
		names = append(names, m.name)
		if name == "" || strings.HasPrefix(m.name+"-", name+"-") {
			chosen = append(chosen, m)
		}
	}
	list := func(words []string) string { slices.Sort(words); return strings.Join(slices.Compact(words), ", ") }
	switch {
	case len(names) == 0:
		return nil, fmt.Errorf("there is no game %q: choose from %s", game, list(games))
	case len(chosen) == 0:
		return nil, fmt.Errorf("there is no figure %q for %s: choose from %s", name, cmp.Or(game, "any game"), list(names))
	}
	return chosen, nil
}

// report runs the measurements, and prints each result as soon as it is known.
func (r *runner) report(out io.Writer, measurements []measurement) error {
	fmt.Fprintf(out, "Ranges are 95%% intervals. Times are %s.\n", clockName)
	for _, m := range measurements {
		r.current = m.game + " " + m.name
		text, err := m.measure(r)
		if err != nil {
			return fmt.Errorf("%s: %w", r.current, err)
		}
		if _, err := fmt.Fprintf(out, "\n%s: %s\n  %s\n", r.current, m.subject, strings.ReplaceAll(text, "\n", "\n  ")); err != nil {
			return err
		}
	}
	return nil
}
