"""A keeper's .po file: how it is found, read, refused, laid over the shipped one, and renewed."""

import io
from datetime import date

import pytest
from babel.messages.pofile import read_po as read_with_babel

from generator.errors import UserError
from generator.site.translation import catalogs, po_files
from generator.site.translation.catalogs import translator_for
from generator.site.translation.translator import ENGLISH, tag

PLAY, SEE, WORDS = "Play {word}", "See <link>the <b>table</b></link>", ("{count} word", "{count} words")
MESSAGES = {(PLAY,): ["a.js"], (SEE,): ["a.js", "b.py"], WORDS: ["b.py"], ("Solve",): ["b.py"]}
TWO_FORMS = "nplurals=2; plural=(n != 1);"


def header(rule=TWO_FORMS, more=""):
    return f'msgid ""\nmsgstr ""\n"Plural-Forms: {rule}\\n"\n"{more}\\n"\n\n'


def entry(source, *forms):
    if isinstance(source, str):
        return f'msgid "{source}"\nmsgstr "{forms[0]}"\n\n'
    lines = [f'msgstr[{at}] "{form}"' for at, form in enumerate(forms)]
    return "\n".join([f'msgid "{source[0]}"', f'msgid_plural "{source[1]}"', *lines, "\n"])


@pytest.fixture(autouse=True)
def small_site(monkeypatch, tmp_path_factory):
    """Four messages, three of them in a shipped Portuguese."""
    shipped = tmp_path_factory.mktemp("locales")
    entries = entry(PLAY, "Jogue {word}") + entry(WORDS, "{count} palavra", "{count} palavras") + entry("Solve", "Ver")
    (shipped / "pt.po").write_text(header(more="X-Model-Translated: yes") + entries)
    monkeypatch.setattr(catalogs, "bundled", lambda name: shipped)
    for module in (catalogs, po_files):
        monkeypatch.setattr(module, "site_messages", lambda: MESSAGES)


@pytest.fixture
def notes():
    return []


@pytest.fixture
def load(tmp_path, notes):
    def load(code, content=None, language=None):
        if content is not None:
            (tmp_path / f"{code}.po").write_bytes(content if isinstance(content, bytes) else content.encode())
        return translator_for(code, language, tmp_path, notes.append)

    return load


@pytest.mark.parametrize(
    ("locale", "language", "code", "played"),
    [
        (None, None, "en", "Play X"),
        (None, "symbols", "en", "Play X"),
        (None, "pt", "pt", "Jogue X"),
        (None, "pt_br", "pt-BR", "Jogue X"),
        (None, "he", "en", "Play X"),
        ("en", "pt", "en", "Play X"),
        ("PT-pt", "es", "pt-PT", "Jogue X"),
    ],
)
def test_the_locale_follows_the_language_where_it_has_a_catalog(load, locale, language, code, played):
    text = load(locale, language=language)
    assert (text.code, text.gettext(PLAY, word="X")) == (code, played)
    assert (text is ENGLISH) == (code == "en")


@pytest.mark.parametrize(("code", "said"), [("he", "wordle-atlas messages he"), ("../pt", "not a language's code")])
def test_a_locale_without_a_catalog_is_refused(load, code, said):
    with pytest.raises(UserError, match=said):
        load(code)


def test_own_messages_go_over_shipped_ones_and_the_rest_is_english(load, notes):
    own = entry("Solve", "Resolver") + "#, fuzzy\n" + entry(SEE, "{wrong}") + entry(PLAY, "") + entry("Gone", "Foi")
    text = load("pt-BR", own)
    assert [text.gettext("Solve"), text.gettext(PLAY, word="X")] == ["Resolver", "Jogue X"]
    assert text.html(SEE, link=tag("a", href="/")) == 'See <a href="/">the <b>table</b></a>'
    assert text.is_by_model
    assert "1 of its 4 messages falls back on English" in notes[0] and '"Gone" on line 11' in notes[1]


def test_a_site_with_none_of_the_shipped_text_is_not_marked_as_model_translated(load):
    assert not load("pt", entry(PLAY, "{word}!") + entry(WORDS, "uma", "{count}") + entry("Solve", "Vai")).is_by_model


@pytest.mark.parametrize(
    ("code", "forms", "chosen"),
    [
        ("ru", 3, {1: 0, 2: 1, 5: 2, 11: 2, 21: 0, 22: 1, 112: 2}),
        ("ar", 6, {0: 0, 1: 1, 2: 2, 3: 3, 11: 4, 100: 5, 103: 3}),
        ("ja", 1, {1: 0, 2: 0}),
    ],
)
def test_plurals_follow_the_language(load, code, forms, chosen):
    text = load(code, entry(WORDS, *(f"{form} {{count}}" for form in range(forms))))
    assert {count: int(text.ngettext(*WORDS, count)[0]) for count in chosen} == chosen


def test_shipped_plurals_survive_a_file_with_another_rule(load):
    text = load("pt", header("nplurals=3; plural=n == 1000000 ? 1 : n > 1 ? 2 : 0;"))
    assert [text.ngettext(*WORDS, n) for n in (1, 2, 10**6)] == ["1 palavra", "2 palavras", "1.000.000 palavras"]


def test_translated_text_stays_text(load):
    text = load("pt", entry(PLAY, "<img src=x> & \\\"{word}' {}") + entry(SEE, "<link>1 < 2</link>"))
    assert text.html(PLAY, word="<i>") == "&lt;img src=x&gt; &amp; &#34;&lt;i&gt;&#39; {}"
    assert text.gettext(PLAY, word="{word}") == "<img src=x> & \"{word}' {}"
    assert text.html(SEE, link=tag("a", href='"')) == '<a href="&#34;">1 &lt; 2</a>'


SAVED = header(more="Content-Type: text/plain; charset=ISO-8859-1") + 'msgid "Solve"\nmsgstr ""\n"Solu"\n  "ção"'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_are_read_as_editors_save_them(load, encoding, ending):
    assert load("pt", SAVED.replace("\n", ending).encode(encoding)).gettext("Solve") == "Solução"


def test_comments_of_every_kind_and_keywords_without_a_space_are_read(load):
    content = '#mine\n#~\n#| msgid "a"\nmsgid"Solve"\nmsgstr"Vai"\n\n#~| msgid "b"\n#~ msgid "c"\n#~ msgstr "d"\n'
    assert load("pt", content).gettext("Solve") == "Vai"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            entry(PLAY, "Jogue {palavra}"),
            'line 1: the translation of "Play {word}" has {palavra}, where the English has {word}',
        ),
        (entry(PLAY, "Jogue"), '"Play {word}" lacks {word}'),
        (entry(PLAY, "{word} {word}"), "has {word} more often"),
        (entry(PLAY, "Jogue { word }"), "has { word }, which is not a whole"),
        (entry(PLAY, "<script>{word}</script>"), "has <script>, where"),
        (entry(SEE, "<link>a tabela"), "has <link>, which is not a whole"),
        (entry(SEE, "a <b>tabela</b>"), "lacks <link>"),
        (entry(WORDS, "uma", "{n} palavras"), '"{count} word" has {n}'),
        (entry(WORDS, "a", "b", "c"), '"{count} word" needs msgstr[0], msgstr[1], one for each'),
        ('msgid "Solve"\nmsgstr "Resolver\n', 'line 1: cannot read the entry at msgid "Solve"'),
        ('msgid "Solve"\nmsgstr “Resolver”\n', 'the entry at msgid "Solve"'),
        (entry("Solve", 'a "b" c'), 'the entry at msgid "Solve"'),
        ('msgid "Solve"\n', 'the entry at msgid "Solve"'),
        ('msgid "Solve"\n\n' + entry(PLAY, "{word}"), 'the entry at msgid "Solve"'),
        ('msgstr "Resolver"\n', 'the entry at msgstr "Resolver"'),
        (entry(PLAY, "{word}") + 'msgstr "Resolver"', 'line 4: cannot read the entry at msgstr "Resolver"'),
        (entry(WORDS, "{count}"), '"{count} word" needs msgstr[0], msgstr[1], one for each'),
        (entry(("Solve", ""), "a"), '"Solve" needs msgstr alone'),
        (entry("Solve", "a") + entry("Solve", "b"), 'line 4: "Solve" is also on line 1'),
        (entry("Solve", "Solução").encode("cp1252"), "line 2: this is not UTF-8"),
        (b"\xde\x12\x04\x95\0\0", "not UTF-8"),
        (header("nplurals=2; plural=n;"), "Plural-Forms is"),
        (header("nplurals=2; plural=n % 0;"), "Plural-Forms is"),
        (header("nplurals=2; plural=(n > 1;"), "Plural-Forms is"),
        (header("nplurals=2; plural=alert(1);"), f"Try: {TWO_FORMS}"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_message(load, content, said):
    with pytest.raises(UserError) as refusal:
        load("pt", content)
    assert "pt.po, line " in str(refusal.value) and said in str(refusal.value) and "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "−1,234,567.5|12.3%|<0.01%|29 September 2025|A, B and C|A or B"),
        ("pt", "−1.234.567,5|12,3%|<0,01%|29 de setembro de 2025|A, B e C|A ou B"),
        ("de", "−1.234.567,5|12,3\xa0%|<0,01\xa0%|29. September 2025|A, B und C|A oder B"),
        ("tr", "−1.234.567,5|%12,3|<%0,01|29 Eylül 2025|A, B ve C|A veya B"),
        ("en-IN", "−12,34,567.5|12.3%|<0.01%|29 September 2025|A, B and C|A or B"),
        ("qqq", "−1,234,567.5|12.3%|<0.01%|29 September 2025|A, B and C|A or B"),
    ],
)
def test_numbers_dates_and_lists_follow_the_locale(load, code, written):
    text = load(code, "")
    parts = [text.fixed(-1234567.5, 1), text.percent(0.1234), text.percent(1e-6), text.dated(date(2025, 9, 29))]
    assert "|".join([*parts, text.listed("ABC"), text.listed("AB", "or")]) == written


def test_a_new_file_has_every_message_with_the_languages_forms(tmp_path):
    assert catalogs.renew("ar", tmp_path)[1:] == (4, 4)
    catalog = read_with_babel(io.BytesIO((tmp_path / "ar.po").read_bytes()), abort_invalid=True)
    assert catalog.num_plurals == 6 and catalog[WORDS[0]].string == ("",) * 6
    assert [message.id for message in catalog][1:] == [PLAY, SEE, WORDS, "Solve"]


def test_renewing_loses_nothing_and_then_changes_nothing(tmp_path, load):
    path = tmp_path / "pt_BR.po"
    own = "# Check this.\n#, fuzzy\n" + entry(SEE, "Veja") + entry("Solve", 'Diga \\"já\\"') + entry("Gone", "Foi")
    path.write_text(header(more="Last-Translator: Eu") + own, "utf-8")
    assert catalogs.renew("pt-BR", tmp_path) == (path, 4, 1)
    written = path.read_text("utf-8")
    for kept in ["# Check this.", "#, fuzzy", '"Veja"', '#~ msgstr "Foi"', "Last-Translator: Eu", "Jogue {word}"]:
        assert kept in written
    assert load("pt-BR").gettext("Solve") == 'Diga "já"' and load("pt-BR").is_by_model
    catalogs.renew("pt-BR", tmp_path)
    assert path.read_text("utf-8") == written


def test_a_plural_form_for_many_numbers_keeps_its_count(load):
    assert load("nl", header() + entry(WORDS, "een woord", "{count} woorden")).ngettext(*WORDS, 1) == "een woord"
    with pytest.raises(UserError, match=r"lacks \{count\}"):
        load("nl", header() + entry(WORDS, "een woord", "woorden"))


@pytest.mark.parametrize("name", ["pt_BR.po", "pt.po.txt", "portuguese.po"])
def test_a_file_that_goes_unused_is_named(load, notes, tmp_path, name):
    (tmp_path / name).write_text(header())
    load(None, language="pt")
    assert notes[0].startswith(f"{name} is not used")
