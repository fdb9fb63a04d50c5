// Command load measures a real gamesd process over loopback, beside a hollow server
// and a bare gRPC echo in the same run. `make load` runs it, and docs/performance.md
// explains it.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"
)

// A bench is one run: its settings, and the table that it fills.
type bench struct {
	gamesd   string // the program
	dir      string // on the disk to be measured
	duration time.Duration

	table  *tabwriter.Writer
	ratios ratios // of the moves figure, if it ran
}

type figure struct {
	name    string
	measure func(*bench, context.Context) error
}

var figures = []figure{
	{"moves", (*bench).moves},
	{"alone", (*bench).alone},
	{"postgres", (*bench).postgres},
	{"servers", (*bench).servers},
	{"listed", (*bench).listedMoves},
	{"crowd", (*bench).crowd},
	{"watchers", (*bench).watchers},
	{"thinking", (*bench).thinking},
	{"large", (*bench).large},
	{"history", func(b *bench, ctx context.Context) error { return b.history(ctx, 1) }},
	{"history10", func(b *bench, ctx context.Context) error { return b.history(ctx, 10) }},
	{"leaders", (*bench).leaders},
	{"replays", (*bench).replays},
	{"applies", (*bench).applies},
	{"pause", (*bench).pause},
	{"undos", (*bench).undos},
	{"openings", (*bench).openings},
	{"connections", (*bench).connections},
	{"imports", (*bench).imports},
	{"machines", (*bench).machines},
	{"takebacks", (*bench).takebacks},
	{"audience", (*bench).audience},
	{"arena", (*bench).arena},
}

func main() {
	b := &bench{table: tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)}
	flag.StringVar(&b.gamesd, "gamesd", "bin/gamesd", "the server to measure")
	flag.StringVar(&b.dir, "dir", ".", "where to keep its data for the while")
	flag.DurationVar(&b.duration, "duration", 5*time.Second, "how long to drive each server for each figure")
	chosen := flag.String("figures", "", "all, or names with commas between; the default is moves,alone,postgres,servers")
	echo := flag.Int("echo", 0, "be the echo server, with replies of this many bytes")
	hollow := flag.String("hollow", "", "be the hollow server, with the replies in this file")
	hollowSync := flag.String("hollow-sync", "", "as the hollow server, make an fsync in this file for each move")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	switch {
	case *echo > 0:
		err = serveEcho(ctx, *echo)
	case *hollow != "":
		err = serveHollow(ctx, *hollow, *hollowSync)
	default:
		err = b.run(ctx, *chosen)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, chosen string) (err error) {
	todo, err := choose(chosen)
	if err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp(b.dir, "load-data"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)

	fmt.Fprintln(b.table, "figure\tmeasured")
	for _, f := range todo {
		fmt.Fprintln(os.Stderr, "measuring", f.name)
		ctx, cancel := context.WithTimeout(ctx, 10*b.duration+10*time.Minute)
		err := f.measure(b, ctx)
		cancel()
		if err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
	}
	if err := b.table.Flush(); err != nil {
		return err
	}
	if b.ratios.echo > 0 {
		fmt.Printf("hollow=%.2f\nratio=%.2f\n", b.ratios.hollow, b.ratios.echo)
	}
	return nil
}

func choose(chosen string) ([]figure, error) {
	switch chosen {
	case "all":
		return figures, nil
	case "":
		return figures[:4], nil
	}
	var todo []figure
	for name := range strings.SplitSeq(chosen, ",") {
		i := slices.IndexFunc(figures, func(f figure) bool { return f.name == name })
		if i < 0 {
			var names []string
			for _, f := range figures {
				names = append(names, f.name)
			}
			return nil, fmt.Errorf("there is no figure %q: choose from %s", name, strings.Join(names, ", "))
		}
		todo = append(todo, figures[i])
	}
	return todo, nil
}

func (b *bench) addRow(name, format string, args ...any) {
	fmt.Fprintf(b.table, "%s\t%s\n", name, fmt.Sprintf(format, args...))
}
