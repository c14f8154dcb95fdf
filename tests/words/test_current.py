from datetime import date, timedelta

import pytest

from generator.errors import UserError
from generator.words.current import Group, current_list, unused_kinds
from generator.words.history import SNAPSHOT_THROUGH, History, snapshot
from generator.words.load import WordOptions, load_word_lists

LISTS = load_word_lists(WordOptions(answers="current"))


def weights(listed):
    return dict(zip(listed.words, listed.weights, strict=True))


def unused(group):
    return [
        word for word, kind in unused_kinds(LISTS).items() if kind.group == group and word not in LISTS.answers.used
    ]


def share(listed, words):
    return sum(map(weights(listed).get, words)) / sum(listed.weights)


def played(words, start=date(2026, 1, 1)):
    return History(tuple((start + timedelta(at), word) for at, word in enumerate(words))).with_snapshot()


def test_the_snapshot_alone_gives_the_prior_shares():
    listed = LISTS.answers
    assert [other.name for other in LISTS.answer_lists] == ["classic", "extended", "current", "all"]
    assert (len(listed.words), len(listed.used), listed.through) == (4818, 1564, date(2025, 9, 29))
    shares = [share(listed, words) for words in (listed.used, *map(unused, list(Group)[1:]))]
    assert shares == pytest.approx([0.11, 0.66, 0.21, 0.02], rel=0.03)
    assert listed.described() == "the 4,818 words weighted by past answers to 29 September 2025"


def test_plurals_and_past_tenses_are_left_out_until_one_is_an_answer():
    weight = weights(LISTS.answers)
    assert weight["zonal"] > weight["cigar"] > weight["asked"] >= 1
    assert not {"books", "aahed"} & weight.keys()
    later = current_list(LISTS, played(["books"]))
    assert later.words == tuple(word for word in LISTS.guesses if word in weight or word == "books")


def test_the_shares_follow_the_recent_puzzles():
    extended = unused(Group.EXTENDED)
    listed = current_list(
        LISTS, played([*unused(Group.CLASSIC)[:100], *extended[:45], *sorted(snapshot().undated)[:15]])
    )
    assert share(listed, extended[45:]) == pytest.approx((45 + 0.21 * 30) / 90, rel=0.01)
    assert share(listed, listed.used) == pytest.approx((15 + 0.11 * 30) / 90, rel=0.01)


def test_a_word_in_the_snapshot_was_no_repeat_on_its_own_day():
    listed = current_list(LISTS, played(sorted(snapshot().undated)[:60], date(2025, 1, 1)))
    assert share(listed, listed.used) == pytest.approx(0.11 * 30 / 90, rel=0.01)


def test_the_oldest_answers_are_the_likeliest_repeats():
    days = {"cigar": date(2021, 6, 19), "rebut": date(2023, 6, 1), "sissy": date(2026, 6, 1)}
    weight = weights(current_list(LISTS, History(tuple((day, word) for word, day in days.items())).with_snapshot()))
    assert weight["cigar"] > weight["aback"] > weight["rebut"] > weight["sissy"]


@pytest.mark.parametrize("left", [0, 1, 5, 199])
def test_a_group_that_runs_out_gives_up_its_share(left):
    classic = unused(Group.CLASSIC)
    listed = current_list(LISTS, played(classic[left:]))
    assert 2**30 < sum(listed.weights) < 2**31 and min(listed.weights) >= 1
    assert max(listed.weights) / sum(listed.weights) < 0.05


def test_before_knows_nothing_from_that_day_on():
    words = unused(Group.CLASSIC)[:20]
    assert current_list(LISTS, played(words).before(date(2026, 1, 11))) == current_list(LISTS, played(words[:10]))
    assert current_list(LISTS, snapshot().before(SNAPSHOT_THROUGH + timedelta(1))) == LISTS.answers
    blind = current_list(LISTS, snapshot().before(SNAPSHOT_THROUGH))
    assert (blind.used, blind.described()) == (
        frozenset(),
        f"the {len(unused_kinds(LISTS)):,} words weighted without past answers",
    )
    assert 2**30 < sum(blind.weights) < 2**31


def test_current_takes_no_other_guesses_or_length():
    for options, cause in (({"guesses": "classic"}, "leave out --guesses"), ({"length": 6}, "5 tiles")):
        with pytest.raises(UserError, match=cause):
            load_word_lists(WordOptions(answers="current", **options))
