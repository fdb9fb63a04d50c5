package check2048

import "time"

// On a busy computer, a right program may take long to start.
func init() { firstLimit = time.Minute }
