// Bestmove prints the move of level best in a position of Diamantes. Strength builds it with
// the engine of an earlier release, to compare with.
//
// Usage: bestmove POSITION SEED
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"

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
	move, err := game.Machine(engine.Best)(engine.NewLine(game, position), rand.New(rand.NewPCG(seed, 0)), func() error { return nil })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move)
}
