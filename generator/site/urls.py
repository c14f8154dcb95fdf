"""Where everything is in the site. Paths are relative to an edition's root. static/js/urls.js repeats some of it."""

import re

CLASSIC = "classic/"
"""The root of the second edition, within the first."""
HOME = ""
SOLVE, REVIEW, COMPARE, LEARN, DATA = "solve/", "review/", "compare/", "learn/", "data/"
PAIRS, COLORINGS, ANSWERS = "pairs/", "colorings/", "answers/"
NOT_FOUND = "404.html"
SERVICE_WORKER = "sw.js"
PREVIEW = "preview.png"
SITEMAP = "sitemap.xml"
OPENERS = "downloads/openers.csv"
FOLLOW_UPS = "downloads/follow-ups.parquet"
GAME_LENGTHS = "downloads/game-lengths.csv"
ANSWER_MEANS = "downloads/answers.csv"

_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)$")


def _escaped(character: str) -> str:
    return f"_{ord(character):x}_"


def slug(word: str) -> str:
    """A name for the word that is safe in a URL and on every file system: irmão is irm_e3_o, and con is _63_on."""
    name = re.sub("[^a-z0-9]", lambda found: _escaped(found[0]), word)
    return _escaped(name[0]) + name[1:] if _DEVICE_NAME.match(name) else name


def word_of(name: str) -> str:
    return re.sub("_([0-9a-f]+)_", lambda found: chr(int(found[1], 16)), name)


def opener(word: str) -> str:
    return f"opener/{slug(word)}/"


def opener_at(path: str) -> str | None:
    found = re.fullmatch("opener/(.+)/", path)
    return word_of(found[1]) if found else None


def solve_from(word: str, coloring: str = "") -> str:
    """Where an opener without a page opens, by default with all its tiles gray."""
    return f"{SOLVE}#v=1&rows={slug(word)}.{coloring or 'B' * len(word)}"


def compare_with(word: str) -> str:
    return f"{COMPARE}#v=1&openers={slug(word)}"


def pairs_download(is_familiar: bool) -> str:
    return f"downloads/{'familiar-' if is_familiar else ''}pairs.csv"


def word_list(list_name: str) -> str:
    return f"downloads/words-{list_name}.txt"


def chances(list_name: str) -> str:
    return f"downloads/chances-{list_name}.csv"


def data_folder(edition_folder: str) -> str:
    """Where an edition's data files are among the assets."""
    return f"data/{edition_folder}"


def web_manifest(edition_folder: str) -> str:
    """Its name among the assets."""
    return f"{edition_folder.rstrip('/') or 'app'}.webmanifest"


def file_of(path: str) -> str:
    return path + "index.html" if path.endswith("/") or not path else path


def root_from(path: str) -> str:
    return "../" * path.count("/") or "./"
