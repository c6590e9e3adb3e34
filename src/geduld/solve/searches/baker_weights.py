"""Move orders for Baker's Game and FreeCell."""

_START = (2, 16, 16, 16, 8, 8, 4, 2, 4, 24, 24, 24, 16, 8, 8, 8, 8, 4, 4, 4)
_VARIANTS = [(game, spaces) for game in ("baker", "freecell") for spaces in ("any", "kings")]
QUICK = {variant: [_START] for variant in _VARIANTS}
BRIEF = dict.fromkeys(_VARIANTS, (24, *_START[1:]))
