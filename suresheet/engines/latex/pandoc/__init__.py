"""Typst markup into LaTeX, through pandoc, keeping the origin of each line."""
