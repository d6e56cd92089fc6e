"""Worked examples in any subject."""
