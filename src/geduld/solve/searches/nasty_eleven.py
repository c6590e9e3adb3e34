"""Nasty Elevens."""

from geduld.solve.searches._runs import Runs

# In the order of their names in the kernel; found by benchmarks/sweep_tuning.py.
SWEEPER = Runs((11, 22, 52, 7, 29, 15, 4, 2, 8, -17, 1, 18, 12, 3, 3, -4, 11, 17, -6, 11))
