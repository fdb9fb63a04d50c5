package profile

import (
	"os"

	"golang.org/x/sys/windows"
)

// syncDirFlag opens a directory so that it can be synced, which takes write access.
const syncDirFlag = os.O_WRONLY | windows.O_FILE_FLAG_BACKUP_SEMANTICS
