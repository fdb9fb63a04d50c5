package main

import "errors"

var errNoSuspend = errors.New("this figure needs SIGSTOP, which Windows lacks")

func (*process) suspend() error { return errNoSuspend }
func (*process) resume() error  { return errNoSuspend }
