"""The `messages` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument


def messages(
    codes: Annotated[list[str], Argument(metavar="CODE [CODE ...]", help="A language, such as he or pt-BR.")],
) -> None:
    """Write the site's text to CODE.po in the current folder, to translate or correct. `build` reads it from there.

    A file that exists keeps its translations, and gains the messages that it lacks.

    \b
    Examples:
      wordle-atlas messages he
      wordle-atlas messages pt-BR
    """
    from generator.site.translation.catalogs import renew, typed_code

    for code in list(map(typed_code, codes)):
        done = renew(code, Path())
        print(f"Wrote {done.path}: {done.messages:,} messages, {done.missing:,} of them still to translate.")
