"""The browser's engine against Python: the same rules, figures, ties, totals and reviews."""

import random
from dataclasses import replace
from math import inf

import numpy as np
import pytest

from generator.atlas.advisor import Advisor
from generator.atlas.review_bits import review_game
from generator.errors import UserError
from generator.game.bits import n_log_n
from generator.game.coloring import Row, can_occur, color, decode, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode, broken_hard_rule, is_legal
from generator.game.shares import parse_shares
from generator.numerals import fixed, percent
from generator.search.budgets import NARROW
from generator.search.positions import positions_after
from generator.search.solve import tables_of
from generator.site.data.files import lexicon_data
from generator.site.urls import slug
from tests import plain
from tests.game.share_grids import CHATS, SHARED, WITH_WORDS
from tests.plain import random_words
from tests.searching import in_mode, rows_of, search
from tests.sites import visit

_ENGINE = "bits rules lexicon game word-set solve advice review share-grid numerals"
MODULES = [*(f"engine/{name}" for name in _ENGINE.split()), "ui/precomputed", "urls"]
LOAD = """async (modules) => {
  const boot = document.querySelector("script[data-page]").src;
  for (const name of modules) Object.assign(globalThis, await import(new URL(`${name}.js`, boot)));
  globalThis.finish = (steps) => {
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  };
}"""


@pytest.fixture
def engine(page, classic):
    """A page whose globals are the engine's exports."""
    visit(page, classic, "data/")
    page.evaluate(LOAD, MODULES)
    return page


@pytest.fixture(params=["classic", "short", "long"])
def game(request, engine, classic):
    """A game that the page knows too, as `lexicon`."""
    game = {
        "classic": Game(classic.lists),
        "short": plain.random_game(1, 400, 200, 3, "abcdefghijklmn"),
        "long": plain.random_game(2, 400, 300, 7, "ñя😀"),
    }[request.param]
    engine.evaluate("(data) => { globalThis.lexicon = new Lexicon(data); }", lexicon_data(game.lists))
    engine.evaluate("lexicon.avoided.clear()")
    return game


def random_boards(game, count, most_rows):
    """Games under way, legal in every mode."""
    chance = random.Random(count)
    for _ in range(count):
        answer, rows = chance.choice(game.lists.answers.words), []
        for _ in range(chance.randint(1, most_rows)):
            guess = chance.choice(
                [word for word in words_that_fit(game.lists.guesses, rows) if word != answer] or [answer]
            )
            rows.append(Row(guess, color(guess, answer)))
            if guess == answer:
                break
        yield rows


def for_browser(game, rows, mode, **more):
    rows = [{"guess": game.lists.index[guess], "coloring": coloring} for guess, coloring in rows]
    return {"rows": rows, "list": game.lists.answers.name, "mode": mode.value, **more}


def test_rules_and_notation(engine):
    words = random_words(3, 60, 5, "abc😀")
    pairs = [[guess, answer] for guess in words for answer in words]
    found = engine.evaluate("(pairs) => pairs.map(([g, a]) => decode(colorCode([...g], [...a]), 5))", pairs)
    assert found == [color(*pair) for pair in pairs]
    rows = [[guess, decode(code, 5)] for guess in words[::4] for code in range(243)]
    assert engine.evaluate("(rows) => rows.map(([g, c]) => canOccur([...g], c))", rows) == [
        can_occur(Row(*row)) for row in rows
    ]
    names = [*words, "con", "com1", "a_e3_", "12*3/4=9", '<b>&"']
    assert engine.evaluate("(all) => all.map((word) => [slug(word), wordOf(slug(word))])", names) == [
        [slug(word), word] for word in names
    ]


def test_numbers(engine):
    assert engine.evaluate("[...nLogN(100000).subarray(0, 100001)].join()") == ",".join(map(str, n_log_n(100_000)))
    shares = [
        0,
        1,
        1 / 14_855,
        1 / 100_000,
        *(top / bottom for bottom in (8, 40, 400, 2309) for top in range(bottom)),
        1234.5,
    ]
    found = engine.evaluate("(all) => all.map((x) => [fixed(x, 2), fixed(x, 4), percent(x)])", shares)
    assert found == [[fixed(share, 2), fixed(share, 4), percent(share)] for share in shares]
    assert fixed(2.125, 2) == "2.13" and fixed(67 / 40, 2) == "1.68"


def test_share_grids(engine, classic):
    parts = [
        "⬛🟨⬜",
        "🟩🟧",
        "⬛\ufe0f🟦🟩🟩🟩",
        ":large_green_square:" * 5,
        "\n",
        "\r\n",
        " ",
        "Wordle 1,010 ",
        "X/6*",
        "3/6",
        "BBYGB",
        "[2/6, 09:03] ",
        "1/6",
        "🟥🟡🟥🟦🟥",
        *["⬛⬛🟩⬛⬛", "🟩🟩🟩🟩🟩", "\n", " slate ", "||PIANO||", "Grace: ", "Ann  8:10 AM", "🟨🟦🟪🟩"] * 2,
    ]
    chance = random.Random(4)
    texts = ["".join(chance.choices(parts, k=chance.randint(1, 12))) for _ in range(1000)]
    texts += [text for text, *_ in (*SHARED, *WITH_WORDS, *CHATS)]

    def parsed(text):
        try:
            return [share._asdict() for share in parse_shares(text, classic.lists)]
        except UserError:
            return None

    engine.evaluate("(data) => { globalThis.lexicon = new Lexicon(data); }", lexicon_data(classic.lists))
    found = engine.evaluate(
        "(all) => all.map((text) => { try { return parseShares(text, lexicon); } catch { return null; } })", texts
    )
    for text, shares in zip(texts, found, strict=True):
        assert shares == parsed(text), text
    assert 100 < found.count(None) < 800


def test_suggestions(engine, game):
    for at, rows in enumerate(random_boards(game, 12, 2)):
        mode, is_familiar = list(Mode)[at % 3], at % 4 == 0
        words = words_that_fit(game.lists.answers.words, rows)
        figures, allowed = (
            game.figures(words),
            game.in_mode(mode).legal(rows) & (game.familiar(words) | (not is_familiar)),
        )
        order = [guess for guess in figures.best_first().tolist() if allowed[guess]]
        asked = for_browser(game, rows, mode, familiar=is_familiar)
        found = engine.evaluate("(game) => suggest(lexicon, game)", asked)
        assert [
            [own[name] for name in ("guess", "bits", "buckets", "largest", "singletons", "expectedLeft")]
            for own in found["top"]
        ] == [[guess, *(column[guess] for column in figures[1:6])] for guess in order[:10]]
        assert found["canWin"]["guess"] == next(guess for guess in order if figures.is_answer[guess])
        rules = engine.evaluate(
            "({rows}) => lexicon.widest.words.slice(0, 99).map((g) => lexicon.brokenRule(g, rows))", asked
        )
        clauses = [rule and rule.partition(": ")[2].removesuffix(".") for rule in rules]
        assert clauses == [broken_hard_rule(guess, rows) for guess in game.lists.guesses[:99]]


def test_reviews(engine, game):
    names = {"expected_bits": "expectedBits", "best_bits": "namedBits"}
    names |= {"tile_bits": "tileBits", "tile_bits_in_order": "tileBitsInOrder"}
    names |= {name: name for name in ("before", "after", "bits", "rank")}
    for rows, mode in zip(random_boards(game, 4, 5), [Mode.NORMAL, Mode.HARD] * 2, strict=True):
        found = engine.evaluate("(game) => finish(review(lexicon, game))", for_browser(game, rows, mode))
        for own, expected in zip(found, review_game(game.in_mode(mode), rows), strict=True):
            assert game.lists.guesses[own["namedGuess"]] == expected.best_guess
            for name, browser_name in names.items():
                assert own[browser_name] == pytest.approx(getattr(expected, name), abs=1e-8)


NARROW_SEARCH = """(state) => {
  const game = new Game(lexicon, state);
  lexicon.data.search.steps[0].mostOverrun = 0;
  const [{ total, guess }] = finish(solve(game, [game.position(state.rows)], NARROW));
  return { total, guess };
}"""


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
def test_the_narrow_search_is_the_same_search(engine, game, mode):
    tables, chance = tables_of(game), random.Random(5)
    positions = positions_after(tables, np.array(sorted(chance.sample(range(len(game.lists.guesses)), 20))))
    chances = np.minimum(positions.sizes, 60) * (positions.sizes < 200)
    positions = positions[np.array(chance.choices(range(len(positions)), chances, k=12))]
    results = search(tables, positions, mode is Mode.HARD, [NARROW._replace(most_overrun=0)])
    assert results.is_found.sum() > 3
    for board, result in zip(positions.boards[results.is_found], results.records[results.is_found], strict=True):
        found = engine.evaluate(NARROW_SEARCH, for_browser(game, rows_of(game, board), mode))
        assert found == {"total": result["total"], "guess": result["guess"]}


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
def test_live_advice_and_costs(engine, game, mode):
    compared, advisor = (
        0,
        Advisor(in_mode(Game(replace(game.lists, avoided=frozenset())), mode is Mode.HARD), has_edition=False),
    )
    for rows in random_boards(game, 120, 2):
        words = words_that_fit(game.lists.answers.words, rows)
        if not 2 < len(words) < 90:
            continue
        expected = advisor.after(rows)
        found = engine.evaluate("(game) => finish(play(lexicon, game))", for_browser(game, rows, mode))
        assert (found["total"], found["worst"], game.lists.guesses[found["guess"]]) == (
            expected.total,
            expected.worst,
            expected.word,
        )
        assert expected.proven or not found["proven"]

        if len(words) > 20:
            continue
        played = [[*rows, Row(words[-1], coloring)] for coloring in plain.buckets(words[-1], words[:-1])]
        later = [advisor.after(own) for own in played]
        asked = {"state": for_browser(game, rows, mode), "guess": game.lists.index[words[-1]]}
        cost = engine.evaluate("(asked) => finish(cost(lexicon, asked))", asked)
        assert cost["mean"] == pytest.approx(1 + sum(play.total for play in later) / len(words))
        compared += 1
        if compared == 5:
            return
    assert compared > 1


@pytest.mark.detail
@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
def test_an_avoided_word_gives_way_to_the_best_other_with_its_own_figures(engine, mode):
    game, chance = plain.random_game(7, 26, 16, 3, "abcdef"), random.Random(8)
    guesses, substitutes = game.lists.guesses, []
    engine.evaluate("(data) => { globalThis.lexicon = new Lexicon(data); }", lexicon_data(game.lists))
    for rows in [[], [], *random_boards(game, 60, 1)]:
        words = words_that_fit(game.lists.answers.words, rows)
        avoided = set(chance.sample(guesses, 2 * len(guesses) // 3))
        hidden = avoided - {row.guess for row in rows} - set(words if avoided.issuperset(words) else [])
        legal = [guess for guess in guesses if is_legal(guess, rows, mode)]
        shown = [guess for guess in legal if guess not in hidden]
        totals = {
            guess: plain.total_after(guesses, words, rows, guess, mode is Mode.HARD, 6 - len(rows)) for guess in legal
        }
        engine.evaluate("(all) => { lexicon.avoided = new Set(all); }", [guesses.index(word) for word in avoided])
        asked = for_browser(game, rows, mode)

        found, on_the_way = engine.evaluate(
            "(game) => { const seen = []; return [finish(play(lexicon, game, (own) => seen.push(own))), seen]; }", asked
        )
        assert {guesses[result["guess"]] for result in [found, *on_the_way]} <= set(shown)
        assert found["total"] == totals[guesses[found["guess"]]] == min(totals[guess] for guess in shown) < inf
        assert not found["proven"] or found["total"] == min(totals.values())
        substitutes += [found["total"] - min(totals.values())] * ("isSubstitute" in found)
        assert found.get("isSubstitute") or found["total"] == min(totals.values())

        by_bits = plain.by_bits(shown, words)
        assert [
            guesses[own["guess"]] for own in engine.evaluate("(game) => suggest(lexicon, game).top", asked)
        ] == by_bits[:10]
        played = for_browser(game, [*rows, Row(shown[-1], color(shown[-1], words[0]))], mode)
        review = engine.evaluate("(game) => finish(review(lexicon, game)).at(-1)", played)
        assert guesses[review["namedGuess"]] == by_bits[0]
        assert review["namedBits"] == pytest.approx(plain.bits(by_bits[0], words), abs=1e-8)
        own = plain.bits(shown[-1], words)
        assert review["rank"] == 1 + sum(plain.bits(guess, words) > own + 1e-8 for guess in legal)
    assert 0 in substitutes and max(substitutes) > 0


def test_a_search_out_of_nodes_keeps_the_best_that_it_found(engine, classic):
    engine.evaluate("(data) => { globalThis.lexicon = new Lexicon(data); }", lexicon_data(classic.lists))
    cut, starved = engine.evaluate(
        """() => [3e6, 1].map((nodes) => {
          lexicon.data.search.nodes = nodes;
          const rows = [{ guess: lexicon.find("slate"), coloring: "BBBBB" }];
          return finish(play(lexicon, { rows, list: "classic", mode: "normal" }));
        })"""
    )
    assert 609 < cut["total"] < 630 and not cut["proven"] and starved is None


FOLLOW_THE_ADVICE = """async ([opener, mode]) => {
  const { lexicon } = await import(new URL("ui/this-site.js", document.querySelector("script[data-page]").src));
  lexicon.avoided.clear();
  async function guessesFor(rows, left, guess) {
    let total = left.length;
    for (const [coloring, words] of Map.groupBy(left, (word) => lexicon.color(guess, word))) {
      if (isWin(coloring)) continue;
      const game = { rows: [...rows, { guess, coloring }], list: "classic", mode };
      let advised = { guess: words[0], total: 1 };
      const built = words.length > 1 && (await precomputed(game));
      if (built) advised = built.play ?? finish(play(lexicon, { ...game, followUp: built.followUp }));
      if (game.rows.length >= 6) throw new Error("Lost");
      if (mode === "hard" && lexicon.brokenRule(advised.guess, game.rows)) throw new Error("Illegal");
      const taken = await guessesFor(game.rows, words, advised.guess);
      if (taken !== advised.total) throw new Error(`Promised ${advised.total} but took ${taken}`);
      total += taken;
    }
    return total;
  }
  return guessesFor([], lexicon.list("classic").words, lexicon.find(opener));
}"""


@pytest.mark.parametrize(("opener", "mode", "total"), [("tarse", "normal", 7883), ("salet", "hard", 8097)])
def test_following_the_sites_advice_delivers_its_total(engine, opener, mode, total):
    assert engine.evaluate(FOLLOW_THE_ADVICE, [opener, mode]) == total
