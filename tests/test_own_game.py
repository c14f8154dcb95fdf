"""A keeper's game: its number of guesses, its keyboard, its name and its address."""

import json
from dataclasses import replace
from functools import cache
from math import inf

import pandas as pd
import pytest

from generator.atlas.advisor import Advisor
from generator.errors import UserError
from generator.game.game import Game
from generator.proofs.proofs_file import ProofsFile
from generator.proofs.run import ProveOptions, prove_openers
from generator.site.base_url import checked_game_url
from generator.site.build import BuildOptions, build_site
from generator.site.keyboards import typed_keyboard, usual_keyboard
from generator.words.languages import Language
from tests import plain
from tests.searching import in_mode

# The lowest total over these takes four guesses at worst, and winning in three costs more.
ANSWERS = tuple("bfb bff cbh cge dgf ebe efe fdg ffa fhg gca gdd hgd hhf ibb ied ife iib".split())  # noqa: SIM905
PROBES = ("eie", "ffd", "gfd")


def lists_of(words, others=(), **changes):
    return replace(plain.game_of(words, others).lists, **changes)


@cache
def brute_force(limit, opener, hard):
    """The lowest total within the limit, or else with none, and whether the limit is kept."""
    total = plain.total_after(ANSWERS + PROBES, ANSWERS, [], opener, hard, limit)
    return (total, True) if total < inf else (brute_force(inf, opener, hard)[0], False)


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("limit", [3, 9])
def test_a_build_and_its_proofs_match_brute_force(tmp_path, limit):
    lists, file = lists_of(ANSWERS, PROBES, limit=limit), tmp_path / "atlas.proofs"
    for hard in (False, True):
        proven, _ = prove_openers(in_mode(Game(lists), hard), ProveOptions(file, None, inf), print)
        found = {lists.guesses[guess]: (row.total, row.worst <= limit) for guess, row in proven.iterrows()}
        assert found == {word: brute_force(limit, word, hard) for word in lists.guesses}
    for proofs in (None, file):
        build_site(lists, BuildOptions(tmp_path / "site", pages=2, proofs=proofs), print)
        openers = pd.read_csv(tmp_path / "site/downloads/openers.csv")
        for hard, end in ((False, ""), (True, "_hard")):
            found = list(zip(openers[f"total{end}"], openers[f"worst{end}"] <= limit, strict=True))
            assert found == [brute_force(limit, word, hard) for word in openers["word"]]
            assert hard or found == sorted(found, key=lambda own: (not own[1], own[0]))
    (data,) = tmp_path.glob("site/assets/*/data/site.json")
    assert json.loads(data.read_bytes())["lexicon"]["limit"] == limit


@pytest.mark.parametrize(("limit", "total"), [(3, 44), (9, 43)])
def test_advice_pays_to_keep_the_limit(limit, total):
    strategy = Advisor(Game(lists_of(ANSWERS, PROBES, limit=limit))).live([])
    assert strategy.total == plain.lowest_total(ANSWERS + PROBES, ANSWERS, [], False, limit) == total
    assert not strategy.losers


def test_proofs_for_another_limit_are_refused(tmp_path):
    ProofsFile(tmp_path / "atlas.proofs", lists_of(ANSWERS)).change([])
    with pytest.raises(UserError, match=r"a game of 6 guesses, and this one has 7\. Give --max-guesses 6"):
        ProofsFile(tmp_path / "atlas.proofs", lists_of(ANSWERS, limit=7)).read()


@pytest.mark.parametrize(
    ("language", "tiles", "rows"),
    [
        ("pt", "abcdefghijlmnopqrstuvxz", "qwertyuiop asdfghjkl zxcvbnm"),
        ("es", "abcdefghijlmnñopqrstuvxyz", "qwertyuiop asdfghjklñ zxcvbnm"),
        ("de", "abcdefghijklmnoprstuwzäöü", "qwertzuiopü asdfghjklöä yxcvbnm"),
        (None, "abcdefghijklmnoprstuwzäöüß", "qwertzuiopü asdfghjklöä yxcvbnmß"),
        (None, "abcdefghijklmnopqrstuvwxyzé", "é qwertyuiop asdfghjkl zxcvbnm"),
        ("he", "אבגדהוזחטיכלמנסעפצקרשת", "קראטופ שדגכעיחל זסבהנמצת"),
        (None, "0123456789+-*/=", "1234567890 +-*/="),
        (None, "0123456789", "1234567890"),
        (None, "cab", "abc"),
        (None, "".join(map(chr, range(0x4E00, 0x4E50))), ""),
    ],
)
def test_the_usual_keyboard_suits_the_words(language, tiles, rows):
    assert usual_keyboard(lists_of([tile * 2 for tile in tiles], language=Language(language))) == tuple(rows.split())


def test_a_typed_keyboard_is_folded_and_made_whole():
    notes, lists = [], lists_of(["ca", "bz"], language=Language("pt"))
    assert typed_keyboard(lists, "ÇAB cwa", notes.append) == ("z", "ab", "cw")
    assert "lacks z" in notes[0]


@pytest.mark.parametrize("rows", ["q w e r t y", "qwertyuiopasdfghjkl", " ", "ab\x1b"])
def test_a_keyboard_that_is_not_rows_is_refused(rows):
    with pytest.raises(UserError, match="keyboard"):
        typed_keyboard(lists_of(ANSWERS), rows, print)


@pytest.mark.parametrize("url", ["javascript:alert(1)", "example.org", "//example.org", "https://", "http://a:b@c.org"])
def test_the_game_is_linked_by_a_web_address_alone(url):
    with pytest.raises(UserError, match="game's URL"):
        checked_game_url(url)


def test_atlas_toml_and_a_file_beside_it_make_the_keepers_site(atlas, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(ANSWERS))
    settings = [
        'answers = "words.txt"\neffort = "quick"\nlocale = "he"\nmax-guesses = 4\ngame = "A <b>"',
        'game-url = "https://example.org/?a=1&b=2"\nkeyboard = ["B A D E", ["c", "f"], "ghi"]',
    ]
    (tmp_path / "atlas.toml").write_text("\n".join(settings))
    assert atlas("messages", "he").returncode == 0
    file = tmp_path / "he.po"
    empty = file.read_text("utf-8")

    file.write_text(empty.replace('"Play {game}"\nmsgstr ""', '"Play {game}"\nmsgstr "{name}"'), "utf-8")
    refused = atlas("build")
    assert refused.returncode == 2 and refused.stderr.count("\n") == 1 and '"Play {game}"' in refused.stderr

    file.write_text(empty.replace('"Play {game}"\nmsgstr ""', '"Play {game}"\nmsgstr "שחקו {game}"'), "utf-8")
    built = atlas("build")
    assert built.returncode == 0 and "fall back on English" in built.stderr
    for path in ("index.html", "opener/bfb/index.html"):
        page = (tmp_path / "site" / path).read_text("utf-8")
        assert "<html lang=he dir=rtl>" in page and "A &lt;b&gt; Atlas" in page and "New York" not in page
        assert '<a href="https://example.org/?a=1&amp;b=2">שחקו A &lt;b&gt;</a>' in page
    (data,) = tmp_path.glob("site/assets/*/data/site.json")
    site = json.loads(data.read_bytes())
    assert (site["keyboard"], site["lexicon"]["limit"]) == (["bade", "cf", "ghi"], 4)
