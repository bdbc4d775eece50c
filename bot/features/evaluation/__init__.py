"""How often the algorithm is right on a table, for each k."""
