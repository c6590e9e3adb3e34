"""Aribert."""

from geduld.solve.searches._runs import Runs

# In the order of their names in the kernel; found by benchmarks/sweep_tuning.py.
SWEEPER = Runs((15, 32, 31, 3, 32, 20, 8, 3, 16, -4, 2, 9, 6, 14, -1, -4, 14, 2, 2, 22))
