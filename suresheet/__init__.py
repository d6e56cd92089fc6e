"""Cheatsheets built from YAML, with every number recomputed and asserted."""
