// Bestmove prints the move of level best in a position of Diamantes, and the nanoseconds that
// it took. Strength builds it with the engine of an earlier release, as an opponent.
//
// Usage: bestmove POSITION SEED
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/diamantes"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: bestmove POSITION SEED")
	}
	game := diamantes.Game()
	position, err := game.Parse(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	seed, err := strconv.ParseUint(os.Args[2], 10, 64)
	if err != nil {
		log.Fatal(err)
	}
	began := time.Now()
	move, err := game.Machine(engine.Best)(engine.NewLine(game, position), rand.New(rand.NewPCG(seed, 0)), func() error { return nil })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move, time.Since(began).Nanoseconds())
}
