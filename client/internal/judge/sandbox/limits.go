package sandbox

import "fmt"

// Limits bound all the processes of a program together.
type Limits struct {
	MemoryMB, ScratchMB int
	Tasks               int // processes and threads
}

// DefaultLimits are those of a program that plays.
var DefaultLimits = Limits{MemoryMB: 512, ScratchMB: 64, Tasks: 64}

// maxOpenFiles also bounds the memory that the kernel holds for a program, as in pipes.
const maxOpenFiles = 1024

// A Resource is what a limit is on.
type Resource string

// The resources, as words that follow a number.
const (
	Memory    Resource = "MB of memory"
	Scratch   Resource = "MB of files"
	Tasks     Resource = "processes and threads"
	OpenFiles Resource = "open files"
)

// A LimitError says that a program went past a limit, and was killed.
type LimitError struct {
	Resource Resource
	Limit    int
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("went past the limit of %d %s", e.Limit, e.Resource)
}
