package disk

import "golang.org/x/sys/windows"

// SpaceAt measures the file system that holds dir.
func SpaceAt(dir string) (s Space, err error) {
	path, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(path, &s.Free, &s.Total, nil)
	}
	return s, err
}
