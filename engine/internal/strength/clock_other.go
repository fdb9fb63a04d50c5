//go:build !unix

package main

import "time"

const clockName = "elapsed time, which is right only with one worker"

var started = time.Now()

func clock() time.Duration { return time.Since(started) }
