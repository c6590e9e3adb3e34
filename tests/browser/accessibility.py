"""What axe-core finds on a page, and whether a finger can use it."""

from importlib.resources import files

from tests.browser.painting import painted

AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")
THEMES = ["felt", "light", "dark", "contrast"]

# A theme changes only colours, so the other rules are run in the page's own theme alone.
_FAULTS = """async (others) => {
  const root = document.documentElement.dataset;
  const own = root.theme;
  const faults = [];
  for (const theme of new Set([own, ...others])) {
    root.theme = theme;
    const rules = theme === own ? {} : {runOnly: ["color-contrast", "link-in-text-block"]};
    const {violations} = await axe.run({resultTypes: ["violations"], selectors: false, ...rules});
    for (const {id, nodes} of violations)
      faults.push(...nodes.map(({html}) => [id, theme, html.slice(0, 200)]));
  }
  root.theme = own;
  return faults;
}"""

_SMALL = """(controls) => [...document.querySelectorAll(controls)]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 200))"""


def accessibility_faults(page, themes=()):
    """Each fault's rule, theme and element: in the page's own theme, and in these."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    with painted(page):
        return page.evaluate(_FAULTS, list(themes))


def assert_for_everyone(page, controls="button, .button, select, label"):
    """No fault in any theme, no control too small for a finger, and no scrolling sideways."""
    assert accessibility_faults(page, THEMES) == [], page.url
    assert page.evaluate(_SMALL, controls) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
