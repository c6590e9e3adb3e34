"""Pages are laid out and take pointers as ever, but are not painted.

No test looks at pixels, and without a graphics card they are most of what a move costs. The
pictures on the felt's cards are left out too: they take no pointer, and move nothing around them.
"""

from contextlib import contextmanager

# A style sheet made by a script, since the page's Content-Security-Policy allows no other.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 } .card > .art { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""

_PAINT = "(on) => { document.adoptedStyleSheets[0].disabled = on }"


@contextmanager
def painted(page):
    """For measuring a card's picture, and for axe, which passes over what cannot be seen."""
    page.evaluate(_PAINT, True)
    yield
    page.evaluate(_PAINT, False)
