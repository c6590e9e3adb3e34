"""Everything that Geduld says, in German, English and Spanish."""

from geduld.text.catalogue import LANGUAGES, Said, catalogue, say

__all__ = ["LANGUAGES", "Said", "catalogue", "say"]
