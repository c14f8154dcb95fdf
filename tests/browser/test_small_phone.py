"""A site with long words of its own fits the smallest phone in every shipped language, with and without scripts."""

import pytest

from generator.game.coloring import color
from generator.site.serve import serving
from generator.site.translation.catalogs import translator_for
from tests.browser.player import sideways_scroll
from tests.browser.test_pseudo_locale import unfold
from tests.plain import random_words
from tests.sites import Built, build_of_files, visit

WIDE_WORDS = ["mwmwmw" + ending for ending in random_words(1, 160, 4, "mwodghn")]
SMALL_PHONE = {"width": 320, "height": 640}


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("locale", ["de", "en", "es", "pt"])
def test_no_page_scrolls_sideways(page, browser, tmp_path, locale):
    text = translator_for(locale, None, tmp_path, print)
    files = {"answers": WIDE_WORDS[::2], "guesses": WIDE_WORDS}
    lists = build_of_files(tmp_path, files, text=text, title="Donaudampfschifffahrtswörteratlas")
    first, second, answer = lists.answers.words[10:40:10]
    rows = [f"{word}.{color(word, answer)}" for word in (first, second, answer)]
    static = ["", f"opener/{first}/", "pairs/", "learn/", "colorings/", "answers/", "data/"]
    live = [
        f"#v=1&rows={rows[0]}&explore=",
        f"solve/#v=1&rows={rows[0]}",
        f"review/#v=1&rows={','.join(rows)}",
        f"compare/#v=1&openers={first},{second},{answer}",
        f"pairs/#v=1&words={first}",
        f"pairs/#v=1&words={first},{second}",
    ]
    assert "class=upset" in (tmp_path / "site/learn/index.html").read_text("utf-8")
    scrolls = {}
    with serving(tmp_path / "site") as url, browser.new_context(viewport=SMALL_PHONE, java_script_enabled=False) as off:
        page.set_viewport_size(SMALL_PHONE)
        for path in static + live:
            visit(page, Built(url, tmp_path / "site", lists), path)
            unfold(page)
            scrolls[path] = sideways_scroll(page)
        plain = off.new_page()
        for path in static:
            plain.goto(url + path)
            plain.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
            scrolls[f"{path} without scripts"] = sideways_scroll(plain)
    assert not {path: pixels for path, pixels in scrolls.items() if pixels}
