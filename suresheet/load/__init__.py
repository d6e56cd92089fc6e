"""Reads a project's YAML and CSV files into a typed model that keeps their line numbers."""
