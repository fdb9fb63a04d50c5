package build

import (
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// These keep a problem within 3,000 bytes.
const (
	maxQuotedBytes = 2000
	maxLineBytes   = 300
	maxListed      = 8
)

// A problem tells a student why their files make no program.
type problem wording.Text

func (p problem) Error() string { return p.En }

// quoting returns p followed by the first of a tool's words, indented.
func (p problem) quoting(output string) problem {
	var quoted strings.Builder
	for line := range strings.Lines(output) {
		if line = strings.TrimRight(cut(line), " "); line == "" {
			continue
		}
		if quoted.Len()+len(line) > maxQuotedBytes {
			quoted.WriteString("\n    …")
			break
		}
		quoted.WriteString("\n    " + line)
	}
	return problem{En: p.En + quoted.String(), Es: p.Es + quoted.String()}
}

// cut makes text one short line.
func cut(text string) string {
	if text = wording.Sanitize(text); len(text) > maxLineBytes {
		return wording.Cut(text, maxLineBytes) + "…"
	}
	return text
}

// list returns "a, b and c", and cuts a long one short.
func list(names []string, and string) string {
	var shown []string
	for _, name := range names[:min(len(names), maxListed)] {
		shown = append(shown, cut(name))
	}
	last := len(shown) - 1
	switch {
	case len(names) > maxListed:
		return strings.Join(shown, ", ") + fmt.Sprintf(" (+%d)", len(names)-maxListed)
	case last < 1:
		return strings.Join(shown, "")
	}
	return strings.Join(shown[:last], ", ") + " " + and + " " + shown[last]
}

var (
	tooMuchSource = problem(wording.Textf(
		"It holds more than %d source files, or %d MB of source code. Hand in only the program's own.",
		"La entrega tiene más de %d archivos fuente o más de %d MB de código. Entrega solo los del programa.",
		maxSources, maxSourceMB))
	tooCostly = problem(wording.Textf(
		"Compiling it takes more than the limit of %.0f seconds, %d MB of memory, %d MB of disk or %d processes. Look for a huge array with initial values, or an include or a template that never ends.",
		"Su compilación supera el límite de %.0f segundos, %d MB de memoria, %d MB de disco o %d procesos. Busca un vector enorme con valores iniciales, o una inclusión o una plantilla sin fin.",
		buildTimeout.Seconds(), buildLimits.MemoryMB, buildLimits.ScratchMB, buildLimits.Tasks))
)

func doesNotCompile(name string) problem {
	return problem(wording.Textf("%s does not compile.", "%s no compila.", cut(name)))
}

func compilerKilled(name string) problem {
	return problem(wording.Textf(
		"The system killed the compiler of %s twice, probably for lack of memory. The program may be right: judge it again with more memory free.",
		"El sistema detuvo dos veces el compilador de %s, probablemente por falta de memoria. El programa puede ser correcto: hay que evaluarlo de nuevo con más memoria libre.",
		cut(name)))
}

func noInterpreter(name, interpreter string) problem {
	return problem(wording.Textf(
		"The #! line of %s names %s, which is not installed for all users. Correct that line, or give the file its language's extension.",
		"La línea #! de %s nombra %s, que no está instalado para todos los usuarios. Corrige esa línea o ponle al archivo la extensión de su lenguaje.",
		cut(name), cut(interpreter)))
}

func noProgram(files []string) problem {
	p := problem(wording.Textf(
		"It holds no program. Hand in source code with a place to start, such as main, alone or in a .zip: %s.",
		"La entrega no contiene ningún programa. Entrega código fuente con un punto de entrada, como main, suelto o en un .zip: %s.",
		".c, .cpp, .java, .go, .rs, .py, .js, .sh"))
	if len(files) == 0 {
		return p
	}
	return problem{En: p.En + " Its files: " + list(files, "and") + ".", Es: p.Es + " Sus archivos: " + list(files, "y") + "."}
}

// severalPrograms wraps a problem, and lets it be told from the others.
type severalPrograms struct{ names []string }

func (s severalPrograms) Error() string { return s.Unwrap().Error() }

func (s severalPrograms) Unwrap() error {
	return problem{
		En: fmt.Sprintf("It holds %d programs: %s. Hand in only the one that is to play.", len(s.names), list(s.names, "and")),
		Es: fmt.Sprintf("La entrega contiene más de un programa: %s. Entrega solo el que debe jugar.", list(s.names, "y")),
	}
}
