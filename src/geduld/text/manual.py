"""The longer texts: each game's rules, the glossary, and a first word on patiences."""

from pathlib import Path

_PAGES = Path(__file__).parent / "pages"


def page_names() -> set[str]:
    return {path.stem for path in (_PAGES / "en").glob("*.md")}


def page(name: str, language: str) -> str:
    """A page's Markdown, without its title."""
    return (_PAGES / language / f"{name}.md").read_text(encoding="utf-8")
