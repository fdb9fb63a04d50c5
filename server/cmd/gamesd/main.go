// Command gamesd serves 2048, Diamantes and Alak to browsers and programs, and maintains
// the directory in which it keeps them. docs/server.md is its manual.
package main

import "os"

func main() { os.Exit(run()) }
