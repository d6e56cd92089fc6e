"""Typst markup and math, read with Typst's own parser."""
