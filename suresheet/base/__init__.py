"""Places in files, problems as data, and reading a file."""
