"""Whatever is read, only positions and our own errors come out."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

import geduld
from geduld.files.board import board_text
from geduld.text import LANGUAGES
from tests.files.reading import COLUMNS, FREECELL, deck_of, read

fuzz = settings(max_examples=250, derandomize=True, deadline=None, database=None)
MIDDLE = board_text(FREECELL.play("t1-c2"))
RECORD = {"game": "baker", "options": {"spaces": "any"}, "deal": 1, "moves": ["t1-c1"]}
SETUP = read(MIDDLE)[0].record()
SAMPLES = [COLUMNS, MIDDLE, " ".join(deck_of("baker")), json.dumps([RECORD, SETUP], indent=1)]
GAMES = st.sampled_from([None, "baker", "canfield"])
SCRAPS = st.text('[]{}":,\\ \n-#019TDKH♥ß²٣', max_size=4) | st.text(max_size=3)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | SCRAPS | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SCRAPS | st.just("t1"), inner),
    max_leaves=4,
)


def check(content, game=None):
    found = read(content, game)
    assert found
    for each in found:
        if isinstance(each, geduld.Position):
            assert geduld.load(json.loads(json.dumps(each.record()))) == each
        else:
            assert all(each.said.text(language) for language in LANGUAGES)


@fuzz
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"{", b":"]), st.binary(), GAMES)
def test_any_bytes(head, rest, game):
    check(head + rest, game)


@fuzz
@given(st.sampled_from(SAMPLES), st.data(), GAMES)
def test_damaged_files(text, data, game):
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(SCRAPS) + text[start + data.draw(st.integers(0, 9)) :]
    check(text, game)


@fuzz
@given(st.sampled_from([RECORD, SETUP]), st.sampled_from([*SETUP, "deal", "deck"]), VALUES)
def test_values_of_the_wrong_kind(record, key, value):
    check(json.dumps(record | {key: value}))
