"""Draws and caches the figures that solvers describe."""
