"""The built-in solvers: one module each, named after its solver, in a folder per subject."""
