package console

import (
	"context"
	"fmt"
	"io"
	"os"
	"unicode/utf8"
)

// InputIsTerminal tells whether a person types standard input, wherever the output goes.
func (c *Console) InputIsTerminal() bool { return isTerminal(os.Stdin) }

// AskSecret asks on standard error for a line that is not shown as it is typed. It needs
// [Console.InputIsTerminal]. Ctrl-D gives [io.EOF]. A key that is not UTF-8 becomes U+FFFD.
//
// term.ReadPassword would miss what is buffered here, and cannot be cancelled.
func (c *Console) AskSecret(ctx context.Context, question string) (secret string, err error) {
	c.Erase()
	defer c.KeyMode()()
	fmt.Fprint(os.Stderr, question)
	defer fmt.Fprintln(os.Stderr)
	for resumes := c.terminal.resumeCount(); ; {
		switch key, err := c.stdin.readKey(ctx); {
		case err != nil:
			return "", err
		case key == Enter:
			c.stdin.endLine()
			return secret, nil
		case key == ctrlC || key == ctrlD:
			return "", io.EOF
		case key == backspace || key == ctrlH:
			_, size := utf8.DecodeLastRuneInString(secret)
			secret = secret[:len(secret)-size]
		case key == ctrlU:
			secret = ""
		case key == Changed && resumes != c.terminal.resumeCount():
			resumes = c.terminal.resumeCount()
			fmt.Fprint(os.Stderr, "\r"+question)
		case utf8.RuneCountInString(key) == 1 && len(secret) < maxLineBytes:
			secret += key
		}
	}
}
