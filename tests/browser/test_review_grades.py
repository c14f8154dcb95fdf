"""Skill and luck: the page against the command, and both against trying every guess."""

import random

import pytest

from generator.atlas.grades import as_shown, score
from generator.atlas.review import grade, review
from generator.game.coloring import Row, color, words_that_fit
from generator.game.game import Game
from generator.game.ignored_clues import ignored_clues
from generator.game.modes import Mode, is_legal
from generator.site import build
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.plain import random_words
from tests.sites import Built, visit

GRADE = """async ([game, answer]) => {
  const load = (name) => import(new URL(`${name}.js`, document.querySelector("script[data-page]").src));
  const names = ["ui/job-worker", "pages/review/grades", "pages/review/score", "ui/clues"];
  const modules = await Promise.all(names.map(load));
  const { JobWorker, Grader, asShown, scoreOf, ignoredClues } = Object.assign({}, ...modules);
  globalThis.worker ??= new JobWorker();
  const grader = new Grader(game, (...job) => worker.run(...job));
  const grades = await grader.grades(() => {});
  const ignored = game.rows.map(({ guess }, turn) => ignoredClues(guess, game.rows.slice(0, turn)));
  return { grades, ignored, score: scoreOf(grades.map(asShown)), atlas: await grader.atlasGame(answer, () => {}) };
}"""
WORDS = random_words(11, 30, 3, "abcdef")


def seeded_games(lists, count, hard, longest=7):
    """Guesses and an answer: won, lost and unfinished, with some guesses that fit and some that are wasted."""
    chance = random.Random(count)
    for _ in range(count):
        answer, rows = chance.choice(lists.answers.words), []
        for _ in range(chance.randint(1, longest)):
            legal = [word for word in lists.guesses if not hard or is_legal(word, rows, Mode.HARD)]
            guess = chance.choice(words_that_fit(lists.answers.words, rows) if chance.random() < 0.4 else legal)
            rows.append(Row(guess, color(guess, answer)))
            if guess == answer:
                break
        yield rows, answer


def graded(lists, rows, answer, hard, familiar=False):
    game = Game(lists, Mode.HARD if hard else Mode.NORMAL)
    return grade(review(game, [row.guess for row in rows], answer), print, familiar)


def compare(page, lists, rows, answer, hard, familiar=False):
    expected = graded(lists, rows, answer, hard, familiar)
    coded = [{"guess": lists.index[guess], "coloring": coloring} for guess, coloring in rows]
    game = {"rows": coded, "list": lists.answers.name, "mode": "hard" if hard else "normal", "familiar": familiar}
    found = page.evaluate(GRADE, [game, lists.index[answer]])
    for own, other in zip(found["grades"], expected.grades, strict=True):
        assert [own[name] for name in ("needed", "after", "cost", "luck")] == pytest.approx(
            [other.needed, other.needed_after, other.cost, other.luck_guesses], abs=1e-7
        )
        assert own["cost"] >= 0 and bool(own["risks"]) == other.risks_losing
    shown = score([as_shown(own) for own in expected.grades])
    assert not found["score"].pop("isPartial")
    assert list(found["score"].values()) == pytest.approx(list(shown))
    for total in (shown, score(expected.grades)):
        assert total.par + total.cost - total.luck == pytest.approx(len(rows) + total.still_needed)
    assert found["ignored"] == [list(map(list, ignored_clues(row.guess, rows[:at]))) for at, row in enumerate(rows)]
    assert [lists.guesses[row["guess"]] for row in found["atlas"]] == [row.guess for row in expected.atlas_game]


@pytest.fixture(scope="module", params=["equal", "weighted"])
def small(request, tmp_path_factory):
    home, chance = tmp_path_factory.mktemp("grades"), random.Random(3)
    (home / "words.txt").write_text("\n".join(WORDS))
    (home / "weights.csv").write_text("\n".join(f"{word},{chance.choice([1, 7, 40, 300])}" for word in WORDS))
    weights = str(home / "weights.csv") if request.param == "weighted" else None
    lists = load_word_lists(WordOptions(answers=str(home / "words.txt"), weights=weights))
    build.build_site(lists, build.BuildOptions(home / "site"), print)
    with serving(home / "site") as url:
        yield Built(url, home / "site", lists)


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize("hard", [False, True])
def test_the_page_and_the_command_agree_on_a_small_list(page, small, hard):
    visit(page, small, "review/")
    for rows, answer in seeded_games(small.lists, 8, hard):
        compare(page, small.lists, rows, answer, hard)


def test_they_agree_with_familiar_words_only(page, two_lists):
    visit(page, two_lists, "review/")
    for rows, answer in seeded_games(two_lists.lists, 6, False):
        compare(page, two_lists.lists, rows, answer, False, familiar=True)


@pytest.mark.detail
@pytest.mark.quick_cases(-1)
@pytest.mark.parametrize(("hard", "guesses"), [(False, "crane moist dumpy jumpy"), (True, "salet acorn groan")])
def test_they_agree_on_the_classic_list(page, classic, hard, guesses):
    *_, answer = guesses.split()
    visit(page, classic, "review/")
    compare(page, classic.lists, [Row(guess, color(guess, answer)) for guess in guesses.split()], answer, hard)


@pytest.mark.parametrize("hard", [False, True])
def test_grades_are_those_of_trying_every_guess(hard):
    lists, checked = plain.game_of(WORDS[:18]).lists, 0
    for rows, answer in seeded_games(lists, 8, hard, longest=3):
        for turn, own in enumerate(graded(lists, rows, answer, hard).grades):
            words, earlier = words_that_fit(lists.guesses, rows[:turn]), rows[:turn]
            legal = [guess for guess in lists.guesses if not hard or is_legal(guess, earlier, Mode.HARD)]
            totals = {guess: plain.total_after(lists.guesses, words, earlier, guess, hard, 6 - turn) for guess in legal}
            assert own.needed == pytest.approx(min(totals.values()) / len(words))
            is_wasted = len(plain.buckets(rows[turn].guess, words)) == 1 and rows[turn].guess not in words
            assert own.cost == pytest.approx(1 if is_wasted else totals[rows[turn].guess] / len(words) - own.needed)
            checked += 0 < own.cost < 1
    assert checked > 3


def test_luck_averages_nothing_over_the_answers():
    lists = plain.game_of(WORDS[:18]).lists
    lucks = [graded(lists, [Row(WORDS[0], "")], answer, False).grades[0].luck_guesses for answer in lists.guesses]
    assert sum(lucks) == pytest.approx(0, abs=1e-9) and max(lucks) > 1


def test_a_guess_ignores_a_clue_just_if_it_cannot_be_the_answer():
    words, chance = random_words(5, 80, 4, "abcd"), random.Random(6)
    for _ in range(60):
        answer = chance.choice(words)
        rows = [Row(guess, color(guess, answer)) for guess in chance.sample(words, 2)]
        assert [word for word in words if not ignored_clues(word, rows)] == list(words_that_fit(words, rows))
    assert ignored_clues("stare", [Row("sheer", "YBGBB")]) == [("not_at", "s", 1), ("at", "e", 3), ("at_most", "r", 0)]
