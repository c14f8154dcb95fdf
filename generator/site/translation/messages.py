"""The site's messages: where they are used, and what a translation has to keep.

A message is text with {places} for values and <tags>around words</tags>. static/js/ui/rich.js reads the same syntax.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from generator.resources import bundled

Source = tuple[str, ...]
"""A message in English: its one text, or its singular and plural."""

MARK = re.compile(r"\{(?P<place>\w+)\}|<(?P<tag>\w+)>(?P<inside>.*?)</(?P=tag)>", re.DOTALL)
PLAIN_TAGS = frozenset({"b", "i", "em", "code", "sub", "sup"})
"""These stand for the HTML elements of the same names. Any other tag needs a place that says what it is."""

_BROKEN_MARK = re.compile(r"</?\w+>|\{\s*\w+\s*\}?|\w+\s*\}")
_FUNCTIONS = {
    **dict.fromkeys(["_", "N_", "gettext", "html", "t", "rich"], (1,)),
    **dict.fromkeys(["ngettext", "nhtml", "tn", "richn"], (1, 2)),
}
"""Which arguments of each are texts."""


def N_(message: str) -> str:
    """Marks a message for the catalogs where it is defined. It is translated where it is shown."""
    return message


@cache
def site_messages() -> dict[Source, list[str]]:
    """The files that use each, in the order that a translator meets them.

    Babel misses a call inside an f-string, a nested template string, or another message's call in a script.
    tests/translating/test_calls.py finds those.
    """
    from babel.messages.extract import extract_from_file

    used_in: dict[Source, list[str]] = {}
    for folder, pattern, method in [
        (bundled("templates"), "*.jinja", "jinja2.ext:babel_extract"),
        (bundled("templates"), "*.js", "javascript"),
        (Path(__file__).parents[2], "*.py", "python"),
    ]:
        for path in sorted(folder.rglob(pattern), key=Path.as_posix):
            found = extract_from_file(method, path, _FUNCTIONS, options={"parse_template_string": True, "jsx": False})
            for source in dict.fromkeys((text,) if isinstance(text, str) else text for _, text, *_ in found):
                used_in.setdefault(source, []).append(path.relative_to(folder.parent).as_posix())
    return used_in


def marks_of(message: str) -> Counter[str]:
    """Its places and tags, as {word} and <link>."""
    marks = Counter[str]()
    for place, tag, inside in MARK.findall(message):
        marks.update([f"{{{place}}}"] if place else [f"<{tag}>", *marks_of(inside).elements()])
    return marks


def _without_marks(message: str) -> str:
    return MARK.sub(lambda mark: f"|{_without_marks(mark['inside'] or '')}|", message)


def fault_in(translation: str, source: Source) -> str | None:
    """What keeps it from standing for the English, as the end of a sentence.

    A plural form may spell its count out, and a plain tag may go. Nothing may be added or repeated: a place can be
    an element, which is in one spot only.
    """
    for broken in _BROKEN_MARK.findall(_without_marks(translation)):
        if broken not in _without_marks(" ".join(source)):
            return f"has {broken.strip()}, which is not a whole {{place}} or a <tag>…</tag> pair"
    own, first, last = marks_of(translation), marks_of(source[0]), marks_of(source[-1])
    count = Counter(["{count}"] if len(source) > 1 else [])
    allowed = first | last | count
    for mark in own - allowed:
        if mark in allowed:
            return f"has {mark} more often than the English"
        return f"has {mark}, where the English has {', '.join(allowed) or 'no places or tags'}"
    needed = (first & last).keys() - count.keys() - {f"<{name}>" for name in PLAIN_TAGS}
    return f"lacks {min(lacking)}" if (lacking := needed - own.keys()) else None
