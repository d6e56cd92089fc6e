"""The expression tree, the table of functions, and how both print."""
