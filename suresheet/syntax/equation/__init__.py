"""The tokens of a printed equation as a tree, in each way that a reader might take them."""
