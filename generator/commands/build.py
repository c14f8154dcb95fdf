"""The `build` command."""

import os
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.commands.history import history_age
from generator.commands.shared.options import Jobs
from generator.commands.shared.printing import note, print_table
from generator.commands.shared.shell import own_command
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.numerals import counted
from generator.search.budgets import Effort


def _one_line(text: str | None) -> str:
    return " ".join((text or "").encode(errors="replace").decode().split())


@with_word_flags
def build(
    out: Annotated[Path, Option(metavar="FOLDER", help="Where the site goes.")] = Path("site"),
    base_url: Annotated[str | None, Option(metavar="URL", help="The address that it will be published at.")] = None,
    pages: Annotated[
        int | None,
        Option(min=0, metavar="N", help="Give pages to each edition's best N openers by bits. Default: all that fit."),
    ] = None,
    effort: Annotated[
        Effort | None,
        Option(
            help="quick skips the search for the fewest guesses; thorough widens it. Default: standard, if it fits."
        ),
    ] = None,
    proofs: Annotated[
        Path | None, Option(metavar="FILE", help="Show the proven play from this file, which `prove` writes.")
    ] = None,
    title: Annotated[
        str | None, Option(metavar="TEXT", help="The site's name. Default: Wordle Atlas, or the like for your --game.")
    ] = None,
    locale: Annotated[
        str | None,
        Option(
            metavar="CODE",
            help="The site's language: en, pt, es, de, or any with a CODE.po here. Default: that of --language, or en.",
        ),
    ] = None,
    game: Annotated[str | None, Option(metavar="NAME", help="What your game is called. Default: Wordle.")] = None,
    game_url: Annotated[str | None, Option(metavar="URL", help="Where it is played. Every page links there.")] = None,
    keyboard: Annotated[
        str | None,
        Option(metavar="ROWS", help="Its keyboard's rows, between spaces. Default: the usual for the words."),
    ] = None,
    jobs: Jobs = None,
    no_cache: Annotated[
        bool, Option("--no-cache/--cache", help="Neither read nor keep computed results.", show_default=False)
    ] = False,
    *,
    word_flags: WordFlags,
) -> None:
    """Compute the atlas and write the site. An atlas.toml in the current folder may hold these flags.

    Without --answers it writes two editions: today's game at the root, and the classic game under classic/.

    \b
    Examples:
      wordle-atlas build
      wordle-atlas build --effort quick --pages 100
      wordle-atlas build --answers palavras.txt --language pt --game Termo
      wordle-atlas build --locale de
    """
    from generator.site.base_url import checked_game_url, normal_base_url
    from generator.site.keyboards import typed_keyboard
    from generator.site.model import WORDLE, OwnGame
    from generator.site.plan import coverage_warning
    from generator.site.translation.catalogs import translator_for
    from generator.words.current import CURRENT

    address = normal_base_url(base_url) if base_url else None
    link, game = checked_game_url(game_url) if game_url else None, _one_line(game)
    # Notes wait for everything to be read, so that a refusal is the only line.
    lines: list[str] = []
    text = translator_for(locale or None, word_flags.values["language"], Path(), lines.append)
    lists = word_flags.lists()
    own_game = OwnGame(game or WORDLE, link, typed_keyboard(lists, keyboard, lines.append) if keyboard else None)
    if warning := coverage_warning(word_flags.values["avoid"], lists):
        lines.append(warning)
    for line in lines:
        note(line)
    from generator.site.build import BuildOptions, build_site

    name = _one_line(title) or (text.gettext("{game} Atlas", game=game) if game else "Wordle Atlas")
    if proofs and proofs == Path(word_flags.settings.get("proofs", "")) and not os.path.lexists(proofs):
        # A fresh clone has the setting, but not the file.
        note(f"There are no proofs in {proofs} yet, so the site is built without. `prove` makes them.")
        proofs = None
    adds_classic = word_flags.values["answers"] is None and lists.answers.name == CURRENT
    options = BuildOptions(out, name, address, pages, effort, jobs, not no_cache, proofs, text, own_game, adds_classic)
    written, seconds = build_site(lists, options, note)
    print_table(["Step", "Seconds"], [[step, f"{taken:.1f}"] for step, taken in seconds.items()])
    print(f"\nBuilt {counted(written.pages, 'page')} in {out}: {written.files:,} files, {written.size:,} bytes.")
    print("To see it:", own_command("serve") if out == Path("site") else own_command("serve", "--dir", out))
    if lists.answers.through:
        note(history_age(lists.answers.through, date.today(), word_flags))
