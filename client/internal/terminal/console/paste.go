package console

// The marks with which a terminal brackets a paste.
const pasteStart, pasteEnd = "paste-start", "paste-end"

// A pasteState is where the keys that have been read stand in a paste.
type pasteState struct {
	pasting bool
	isFirst bool // no line of the paste has ended yet
}

// endLine tells whether the line that has just been read was pasted together with the one before.
func (p *pasteState) endLine() (restOfPaste bool) {
	restOfPaste, p.isFirst = p.pasting && !p.isFirst, false
	return restOfPaste
}

// Pasting tells whether the last line that was read ended inside a paste.
func (c *Console) Pasting() bool { return c.stdin.pasting }

// DiscardInput drops what has been buffered, as the terminal drops its own at Ctrl-C.
func (c *Console) DiscardInput() { c.stdin.buffered, c.stdin.pasteState = nil, pasteState{} }
