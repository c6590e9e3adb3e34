"""Every recorded game gives the report that an independent implementation gave."""

import pytest

import geduld
from tests.support import cases

RECORDS = cases("positions/*.jsonl") + cases("book.jsonl") + cases("wins.jsonl")


def comparable(report, game):
    """The order of legal moves is free, and that within `out` and whist's hands and tricks."""

    def is_unordered(name):
        return name == "out" or (game == "solo_whist" and name[0] in "hk")

    piles = report.get("piles", {})
    piles = {name: sorted(p.split()) if is_unordered(name) else p for name, p in piles.items()}
    return report | {"piles": piles, "legal": sorted(report.get("legal", []))}


@pytest.mark.parametrize("game", sorted({record["game"] for record in RECORDS}))
def test_records_give_their_reports(game):
    records = [record for record in RECORDS if record["game"] == game]
    assert len(records) >= 40
    for record in records:
        report = comparable(geduld.load(record).report(), game)
        expected = comparable(record["expect"], game)
        if "piles" not in record["expect"]:
            report = {key: report[key] for key in record["expect"]}
            expected = record["expect"]
        assert report == expected, {key: record.get(key) for key in ("deal", "options", "note")}
