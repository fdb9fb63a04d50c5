package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// errorCounts counts errors by their status code. It is safe for concurrent use.
type errorCounts struct {
	mu     sync.Mutex
	byCode map[codes.Code]int
}

// add ignores nil.
func (e *errorCounts) add(err error) {
	if err == nil {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.byCode == nil {
		e.byCode = map[codes.Code]int{}
	}
	e.byCode[status.Code(err)]++
}

func (e *errorCounts) String() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	var counts []string
	for _, code := range slices.Sorted(maps.Keys(e.byCode)) {
		counts = append(counts, fmt.Sprintf("%d %v", e.byCode[code], code))
	}
	return cmp.Or(strings.Join(counts, ", "), "none")
}
