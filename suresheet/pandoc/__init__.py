"""Conversions between markup languages. pandoc does them; this package runs it and mends what it would lose."""
