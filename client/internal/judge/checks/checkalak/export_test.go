package checkalak

// WithTimeLimit is Assignment with another limit on a run, since tests must pass on a busy computer.
var WithTimeLimit = assignment
