package access

// descriptorLimit returns how many handles Windows lets a process have open.
func descriptorLimit() int { return 1 << 24 }
