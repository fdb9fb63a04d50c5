package submissions

import "github.com/gamesd/gamesd/client/internal/wording"

// maxQuotedBytes is how much of a file's name a message shows.
const maxQuotedBytes = 150

// A refusal tells a student why their files were not taken.
type refusal wording.Text

func (r refusal) Error() string { return r.En }

var (
	nothingHandedIn = refusal{
		En: "No file was handed in. Hand in the program's source files, alone or in a .zip.",
		Es: "No se entregó ningún archivo. Entrega los archivos fuente del programa, sueltos o en un .zip.",
	}
	tooLarge = refusal(wording.Textf(
		"Unpacked, it holds more than %d MB or %d files. Hand in only the source code and the data that it needs.",
		"Descomprimida, la entrega ocupa más de %d MB o tiene más de %d archivos. Entrega solo el código fuente y los datos que necesite.",
		maxMB, maxFiles))
	tooDeep = refusal(wording.Textf(
		"It holds zips within zips, more than %d deep. Hand in a single .zip.",
		"La entrega tiene más de %d niveles de zips, unos dentro de otros. Entrega un único .zip.",
		maxZipDepth))
)

func refuseFile(name, en, es string) refusal {
	return refusal(wording.Textf(en, es, printable(name, maxQuotedBytes)))
}

func badPath(name string) refusal {
	return refuseFile(name,
		`The path "%s" leads out of the submission, or cannot be a file's. Zip the program's folder again.`,
		"La ruta «%s» sale de la entrega o no es válida para un archivo. Vuelve a comprimir la carpeta del programa.")
}

func notAFile(name string) refusal {
	return refuseFile(name,
		"%s is a link or a special file. Hand in only ordinary files.",
		"%s es un enlace o un archivo especial. Entrega solo archivos normales.")
}

func duplicate(name string) refusal {
	return refuseFile(name,
		"It holds two files named %s. Hand in only one.",
		"La entrega tiene dos archivos llamados %s. Entrega solo uno.")
}

func encrypted(name string) refusal {
	return refuseFile(name,
		"%s is protected by a password. Zip it again without one.",
		"%s está protegido con contraseña. Vuelve a comprimirlo sin ella.")
}

func damaged(name string) refusal {
	return refuseFile(name,
		"%s is damaged, or compressed in a way that cannot be read. Hand it in again, in an ordinary .zip.",
		"%s está dañado o comprimido de una forma que no se puede leer. Vuelve a entregarlo en un .zip normal.")
}

func notAZip(name string) refusal {
	return refuseFile(name,
		"%s is a kind of archive that is not unpacked. Hand in the source files, alone or in a .zip.",
		"%s tiene un formato de compresión que no se admite. Entrega los archivos fuente, sueltos o en un .zip.")
}
