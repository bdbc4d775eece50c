"""The folder with which pupils program the algorithm, and check their program."""
