"""Runs solvers: finds them, reads their inputs, records their steps and checks their results."""
