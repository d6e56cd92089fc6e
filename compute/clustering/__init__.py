"""Grouping points without labels: k-means and Gaussian mixtures."""
