"""Equations with variables, names or units.

`trial` tests two sides at seeded `points`, with the `names` in force. Most equations are definitions or conditions,
so `claims` decides whether one that fails was meant to hold, and `repairs` looks for the change that mends it.
"""
