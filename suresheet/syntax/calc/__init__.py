"""The formulas of `calc`, as people type them. A spelling with two readings is refused."""
