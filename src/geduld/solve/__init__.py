"""Verdicts, hints and studies.

The name `geduld.solve` is the public function, which hides this package as an attribute.
So import from here with `from geduld.solve.NAME import ...`.
"""
