package sandbox

import "github.com/gamesd/gamesd/client/internal/wording"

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

// The resources.
const (
	Memory    Resource = "memory"
	Scratch   Resource = "scratch"
	Tasks     Resource = "tasks"
	OpenFiles Resource = "open files"
)

var units = map[Resource]wording.Text{
	Memory:    {En: "MB of memory", Es: "MB de memoria"},
	Scratch:   {En: "MB of files", Es: "MB de archivos"},
	Tasks:     {En: "processes and threads", Es: "procesos e hilos"},
	OpenFiles: {En: "open files", Es: "archivos abiertos"},
}

// A LimitError says that a program went past a limit, and was killed.
type LimitError struct {
	Resource Resource
	Limit    int
}

// Text returns what the program did, as words that follow its name.
func (e *LimitError) Text() wording.Text {
	return wording.Textf("went past the limit of %d ", "superó el límite de %d ", e.Limit).Then(units[e.Resource])
}

func (e *LimitError) Error() string { return e.Text().En }
