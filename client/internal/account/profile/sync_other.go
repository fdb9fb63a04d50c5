//go:build !windows

package profile

import "os"

// syncDirFlag opens a directory so that it can be synced.
const syncDirFlag = os.O_RDONLY
