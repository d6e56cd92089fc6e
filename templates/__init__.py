"""The built-in page templates and step wording."""
