"""The machine-learning revision sheet."""
