"""How well objects meet one constraint, as a `Fit`: relations, sizes, colours and rooms."""
