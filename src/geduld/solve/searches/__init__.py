"""One module for each patience, named after the game's id. Each has:

- `search(position, budget) -> Result`, for a position that is still being played. It reports the
  positions that it visits to the budget, and returns soon after the budget is exhausted. Its `line`
  and `best_line` are only proposals: the solver has the referee replay them, and fills in the rest.
  "unwinnable" is taken on trust, so it must be a proof.
- `warm()`, which compiles or loads whatever `search` needs.
- Optionally `shorten(position, line, deadline) -> list[str]`, in place of the general shortener.
"""
