package referee

import (
	"errors"
	"regexp"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// noAnswer is [protocol.NoAnswer] with the sandbox's limits.
func noAnswer(partial string, err error) *protocol.Fault {
	limit, ok := errors.AsType[*sandbox.LimitError](err)
	if !ok {
		return protocol.NoAnswer(partial, err)
	}
	return &protocol.Fault{Kind: string(limit.Resource), Cause: limit.Text(), Advice: limitAdvice[limit.Resource]}
}

var limitAdvice = map[sandbox.Resource]wording.Text{
	sandbox.Memory: {
		En: "That is for all its processes together. Look for a table or a recursion that grows without end.",
		Es: "El límite es para todos sus procesos juntos. Busca una tabla o una recursión que crezca sin fin.",
	},
	sandbox.Scratch: {
		En: "That is for all that it writes in the folder TMPDIR during one game.",
		Es: "El límite es para todo lo que escribe en la carpeta TMPDIR durante una partida.",
	},
	sandbox.Tasks: {
		En: "It has one core, so more of them do not make it faster. Wait for each one that it starts.",
		Es: "Dispone de un solo núcleo, así que tener más no lo acelera. Espera a que termine cada uno de los que inicia.",
	},
	sandbox.OpenFiles: {
		En: "Close each file after using it.",
		Es: "Cierra cada archivo después de usarlo.",
	},
}

// These are how languages say that the sandbox has refused something, or that their heap is full.
var (
	refusal    = regexp.MustCompile(`Permission denied|Operation not permitted|permission denied|operation not permitted|AccessDeniedException`)
	heapIsFull = regexp.MustCompile(`java\.lang\.OutOfMemoryError|heap out of memory`)
)

// explainLimits replaces a fault's advice if the program's own words point to the sandbox. Its author
// could not see that happen by running it by hand.
func explainLimits(f *protocol.Fault, program *sandbox.Program, stderr string) {
	switch limits, confined := program.Limits(); {
	case heapIsFull.MatchString(stderr):
		f.Kind, f.Advice = "heap", wording.Textf(
			"Its heap was full. That has about two thirds of the limit of %d MB of memory.",
			"Llenó su montículo (heap), que tiene unos dos tercios del límite de %d MB de memoria.", limits.MemoryMB)
	case confined && refusal.MatchString(f.Stderr):
		f.Kind, f.Advice = "refused", wording.Text{
			En: "It was refused something. A program may read only its own files, and write only in the folder that TMPDIR names. " +
				"It has no network and no shared memory, which multiprocessing needs.",
			Es: "Se le denegó algo. Un programa solo puede leer sus propios archivos y escribir en la carpeta que indica TMPDIR. " +
				"No tiene red ni memoria compartida, que multiprocessing necesita.",
		}
	}
}
