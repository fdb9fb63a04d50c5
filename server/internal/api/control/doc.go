// Package control is the private service through which the gamesd command
// reaches a running server.
package control
