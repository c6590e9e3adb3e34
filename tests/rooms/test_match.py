"""A match's course, as a plain value."""

import geduld
from geduld.games.whist_match import Match
from tests.support import cases

THROWN_IN = geduld.start("solo_whist", deal=1).play_all(["pass"] * 4)
RECORDS = cases("positions/solo_whist.jsonl") + cases("book.jsonl")
HANDS = [geduld.load(case) for case in RECORDS if case["game"] == "solo_whist"]
FINISHED = [hand for hand in HANDS if hand.status == "over" and any(hand.score)]


def scoring(*points):
    return next(hand for hand in FINISHED if sorted(hand.score) == sorted(points))


def after(match, *hands):
    for hand in hands:
        assert not match.over
        match = match.after(hand)
    return match


def test_the_deal_goes_round_and_points_follow_the_chairs():
    match, hand = Match(), FINISHED[0]
    for dealer in (3, 0, 1, 2):
        match = after(match, hand)
        assert match.hands[-1].dealer == dealer
        assert [match.hands[-1].points[(dealer + seat) % 4] for seat in (1, 2, 3, 4)] == hand.score
    assert match.over
    assert match.totals == [0, 0, 0, 0]


def test_each_line_of_the_sheet_explains_its_points():
    for end in FINISHED:
        (hand,) = after(Match(dealer=1), end).hands
        stake, side = hand.contract.stake(hand.tricks), hand.contract.side
        assert [hand.points[chair] for chair in side] == [stake * (4 - len(side))] * len(side)


def test_a_thrown_in_hand_counts_only_if_the_deal_passes_on():
    assert after(Match(), *[THROWN_IN] * 4).over
    same = after(Match(thrown_in="same"), *[THROWN_IN] * 4)
    assert (same.over, same.played, same.dealer) == (False, 0, 3)


def test_a_tie_stands_or_is_decided():
    slam = scoring(12, 12, 12, -36)
    tied = after(Match(ties="decide"), *[THROWN_IN] * 4, slam)
    assert not tied.over
    for hand in FINISHED:
        decided = after(tied, hand)
        assert decided.over == (decided.totals.count(max(decided.totals)) == 1)
    assert any(after(tied, hand).over for hand in FINISHED)


def test_a_match_to_a_target_ends_when_someone_reaches_it():
    slam = scoring(12, 12, 12, -36)
    assert not after(Match(target=13), *[THROWN_IN] * 8, slam).over
    assert after(Match(target=12), slam).over
