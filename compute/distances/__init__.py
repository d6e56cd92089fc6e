"""Distances between vectors, and the classifiers built on them."""
