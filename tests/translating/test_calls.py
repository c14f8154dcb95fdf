"""Every call for a message can be extracted, and supplies what the message needs."""

from collections import Counter

import pytest

from generator.site.translation.messages import PLAIN_TAGS, fault_in, marks_of, site_messages
from tests.translating.calls import calls_by_file, calls_in_python, calls_in_script, calls_in_template


def lacking(call):
    if call.source is None or call.supplied is None:
        return set()
    marks = {mark for text in call.source for mark in marks_of(text)} - {f"<{name}>" for name in PLAIN_TAGS}
    return {mark[1:-1] for mark in marks} - call.supplied - ({"count"} if len(call.source) > 1 else set())


@pytest.fixture(scope="module")
def calls():
    return {f"{file}:{call.line}:{at}": call for file, own in calls_by_file() for at, call in enumerate(own)}


def test_texts_are_written_out_in_the_call(calls):
    """Python alone may translate a variable, since it can mark the text with N_ where it is defined."""
    assert [where for where, call in calls.items() if call.source is None and ".py:" not in where] == []


def test_babel_finds_every_message_and_no_others(calls):
    found = {call.source for call in calls.values() if call.source}
    assert found ^ site_messages().keys() == set(), "Move the call, or a template string within it, to a variable."


def test_every_place_is_supplied(calls):
    assert {where: lacking(call) for where, call in calls.items() if lacking(call)} == {}


def test_gettext_can_tell_the_messages_apart():
    assert [text for text, count in Counter(source[0] for source in site_messages()).items() if count > 1] == []


def test_messages_are_one_line_and_would_pass_as_their_own_translations():
    faults = {text: fault_in(text, source) for source in site_messages() for text in source}
    assert {text: fault for text, fault in faults.items() if fault or "\n" in text or not text.strip()} == {}


@pytest.mark.parametrize(
    ("calls_in", "code", "source", "places_lacking"),
    [
        (calls_in_script, 'f(`${a ? `${t("In {it}", { it })}` : ""}`);', ("In {it}",), set()),
        (
            calls_in_script,
            "[...rich('A <link>\"b\"</link> <b>c</b>', { a: f(')') })]",
            ('A <link>"b"</link> <b>c</b>',),
            {"link"},
        ),
        (
            calls_in_script,
            'tn(\n  "{count} {a}",\n  "{count} {b}",\n  n,\n  { a },\n);',
            ("{count} {a}", "{count} {b}"),
            {"b"},
        ),
        (calls_in_script, 'tn("{a}", "{a}s", n)', ("{a}", "{a}s"), {"a"}),
        (calls_in_script, '// t("no")\nx.t("no"); split("no"); t("\\u00e9 {a}", places)', ("é {a}",), set()),
        (calls_in_script, 't("a" + b)', None, set()),
        (calls_in_script, 'tn("a", many, 2)', None, set()),
        (calls_in_template, '<a title="{{ _("{a} {b}", a=1)|trim }}">', ("{a} {b}",), {"b"}),
        (calls_in_template, '{{ _("a" if b else "c") }}', None, set()),
        (calls_in_python, "f\"{text.ngettext('{count} {a}', '{count}', n)}\"", ("{count} {a}", "{count}"), {"a"}),
        (calls_in_python, 'N_("a " "{b}")', ("a {b}",), set()),
        (calls_in_python, 'text.gettext(LABELS["a"])', None, set()),
    ],
)
def test_the_checks_find_calls_and_their_faults(calls_in, code, source, places_lacking):
    [call] = calls_in(code)
    assert (call.source, lacking(call)) == (source, places_lacking)
