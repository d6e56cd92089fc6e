"""Estimates of parameters and densities from a sample."""
