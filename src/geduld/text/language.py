"""Choosing a language."""

import locale
import os
from collections.abc import Iterable

from geduld.text.catalogue import LANGUAGES

_WINDOWS_NAMES = {"german": "de", "spanish": "es", "english": "en"}


def best_language(tags: Iterable[str]) -> str:
    """The first of these tags ("de-AT", "es_MX.UTF-8") that Geduld speaks, else English."""
    for tag in tags:
        name = tag.strip().lower().replace("-", "_").split(".")[0].split("_")[0]
        if (language := _WINDOWS_NAMES.get(name, name)) in LANGUAGES:
            return language
    return "en"


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(variable):
            return best_language(setting.split(":"))
    try:
        return best_language([locale.getlocale()[0] or ""])
    except ValueError:
        return "en"
