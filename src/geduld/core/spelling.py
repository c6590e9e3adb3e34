"""Forgiving comparison of names."""

import difflib
import unicodedata
from collections.abc import Iterable

from geduld.text import Said


def plain(name: str) -> str:
    """Letters and digits only, without case or accents: "Bäcker-Spiel" gives "backerspiel"."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def nearest(name: str, known: Iterable[str]) -> Said | str:
    """A clause that suggests the closest known name, or nothing."""
    spellings = {plain(each): each for each in known}
    close = difflib.get_close_matches(plain(name[:80]), spellings, n=1, cutoff=0.5)
    return Said("error.did_you_mean", name=spellings[close[0]]) if close else ""
