// Package crashtest holds only tests. They show that no acknowledged action is
// lost: for the whole store on a simulated disk that fails at every step, and
// for the real program, killed at random under load.
package crashtest
