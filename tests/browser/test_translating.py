"""Scripts as the build rewrites them, against Python in the same language."""

import random
import re
from datetime import date

import pytest
from rjsmin import jsmin

from generator.resources import bundled
from generator.search.budgets import Effort
from generator.site.translation.locales import conventions_of, usual_rule
from generator.site.translation.scripts import translated_script
from generator.site.translation.translator import ENGLISH, Translator
from tests.plain import random_words
from tests.sites import visit

WORDS, SEE, HOSTILE = (
    ("{count} word", "{count} words"),
    "See <link>{word}</link>",
    '"`${1+1}\\n $& </script><img src=x>',
)
SCRIPT = """
export * from "./engine/numerals.js";
export * from "./engine/text.js";
import { t, tn } from "./engine/text.js";
import { rich } from "./ui/rich.js";
export const words = (count) => tn(
  "{count} word", "{count} words", count);
export const untranslated = (count) => tn("{count} row", "{count} rows", count);
export const plain = () => `${t('Say "it"')}`;
export const marked = () => {
  const box = document.createElement("p");
  box.append(...rich("See <link>{word}</link>", { link: document.createElement("a"), word: "<i>" }));
  return box.innerHTML;
};
"""


def translator(code):
    rule = usual_rule(code)
    forms = tuple(f"form {form} of {{count}}" for form in range(rule.forms))
    translations = {WORDS: forms, ('Say "it"',): (HOSTILE,), (SEE,): ("<link>{word} <u x></link>!",)}
    return ENGLISH if code == "en" else Translator(code, conventions_of(code), translations, rule)


@pytest.fixture
def run(page, two_lists):
    """Loads SCRIPT in a language, and gives a way to call its exports on lists of arguments."""

    def load(text):
        def serve(route):
            name = route.request.url.partition("/translated/")[2]
            source = SCRIPT if name == "js/own.js" else (bundled("templates") / "static" / name).read_text("utf-8")
            route.fulfill(body=translated_script(name, jsmin(source), text), content_type="text/javascript")

        visit(page, two_lists, "404.html")
        page.route("**/translated/**", serve)
        own = page.evaluate_handle("(url) => import(url)", two_lists.url + "translated/js/own.js")
        return lambda name, calls: own.evaluate(
            "(own, [name, calls]) => calls.map((a) => own[name](...a))", [name, calls]
        )

    return load


@pytest.mark.parametrize("code", ["en", "pt", "es", "de", "ru", "ar", "he", "tr", "hi", "ja", "fa"])
def test_the_browser_writes_as_python_does(run, code):
    text, chance = translator(code), random.Random(1)
    call = run(text)
    numbers = [[chance.uniform(-1, 1) * 10 ** chance.randrange(9), chance.randrange(4)] for _ in range(200)]
    assert call("fixed", numbers) == [text.fixed(*own) for own in numbers]
    shares = [[0], [1], *([chance.random() ** 8] for _ in range(100))]
    assert call("percent", shares) == [text.percent(*own) for own in shares]
    assert call("roundPercent", shares) == [text.round_percent(*own) for own in shares]
    days = [date(2025, month, 2 * month + 1) for month in range(1, 13)]
    assert call("dated", [[day.isoformat()] for day in days]) == list(map(text.dated, days))
    lists = [[list("ABCD"[:count]), kind] for count in range(5) for kind in ("and", "or", "plain")]
    assert list(map("".join, call("listed", lists))) == [text.listed(*own) for own in lists]
    counts = [[count] for count in (*range(125), 1000, 10**6)]
    assert call("words", counts) == [text.ngettext(*WORDS, *own) for own in counts]
    in_english = "\u200e\u2066{}\u2069\u200e" if code in ("ar", "he", "fa") else "{}"
    rows = [in_english.format(own) for own in ("0 rows", "1 row", "21 rows")]
    assert call("untranslated", [[0], [1], [21]]) == rows
    assert [text.ngettext("{count} row", "{count} rows", count) for count in (0, 1, 21)] == rows


def test_translated_text_stays_text(run):
    call = run(translator("pt"))
    assert call("plain", [[]]) == [HOSTILE]
    assert call("marked", [[]]) == ["<a>&lt;i&gt; &lt;u x&gt;</a>!"]


def test_the_cited_data_set_follows_the_figures_and_not_the_language(own_site):
    def cited(words, **options):
        page = own_site(words, effort=Effort.QUICK, pages=0, **options).folder / "data/index.html"
        return re.findall(r"data set (\w+)\]", page.read_text("utf-8"))

    words = random_words(1, 12, 3, "abcd")
    assert cited(words) == cited(words, text=Translator("de", conventions_of("de"))) != cited(words[1:])
