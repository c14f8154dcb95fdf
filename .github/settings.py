"""Prints, as a step's outputs, what the Pages workflow needs of atlas.toml: the files that it keeps, and the time.

It needs nothing installed, so that a weekly run with nothing to do costs only seconds.
"""

import sys
import tomllib
from pathlib import Path

MOST_MINUTES = 330
"""Short of a job's six hours, to leave time for keeping the proofs."""
BUNDLED = ("current", "classic", "extended", "all")


def history_to_fetch() -> str | None:
    """Today's game gets one by default; generator/words/load.py says which game a build makes."""
    history, guesses = settings.get("history", True), settings.get("guesses")
    answers = settings.get("answers", "classic" if guesses or "weights" in settings else "current")
    if answers not in BUNDLED or guesses not in (None, "all"):
        return None
    if history is True:
        return "history.csv" if answers == "current" else None
    return history or None


def inside_the_repository(key: str, name: object) -> Path:
    file = Path(str(name)).expanduser().resolve()
    if not file.is_relative_to(Path.cwd()) or not str(file).isprintable():
        sys.exit(f"In atlas.toml, {key} is {name!r}. To have it updated, name a file inside the repository.")
    return file.relative_to(Path.cwd())


content = Path("atlas.toml").read_bytes() if Path("atlas.toml").exists() else b""
settings = tomllib.loads(content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"))
if settings.get("proofs"):
    print(f"proofs={inside_the_repository('proofs', settings['proofs']).as_posix()}")
    minutes = settings.get("minutes", 0)
    if type(minutes) not in (int, float) or not minutes >= 0:
        sys.exit(f"In atlas.toml, minutes is {minutes!r}. Write a number without quotes, such as 60.")
    print(f"seconds={round(60 * min(minutes, MOST_MINUTES))}")
if name := history_to_fetch():
    history = inside_the_repository("history", name)
    print(f"file={history.as_posix()}")
    print(f"exists={str(history.exists()).lower()}")
