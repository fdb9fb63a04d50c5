// Package clustertest runs real gamesd processes on a real PostgreSQL, and breaks both. Its tests
// need Linux, and the build tag cluster: `make test-cluster` runs them.
package clustertest
