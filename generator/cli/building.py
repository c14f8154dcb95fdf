"""The `build` command."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.analysis.escalation import Effort
from generator.basics.numerals import counted
from generator.cli.printing import note, print_table
from generator.cli.shell import own_command
from generator.cli.word_flags import WordFlags, with_word_flags


@with_word_flags
def build(
    out: Annotated[Path, Option(metavar="FOLDER", help="Where the site goes.")] = Path("site"),
    base_url: Annotated[str | None, Option(metavar="URL", help="The address that it will be published at.")] = None,
    pages: Annotated[
        int | None, Option(min=0, metavar="N", help="Give pages to the best N openers by bits. Default: all that fit.")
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
    title: Annotated[str, Option(metavar="TEXT", help="The site's name.")] = "Wordle Atlas",
    jobs: Annotated[int | None, Option(min=1, metavar="N", help="Cores to use. Default: all.")] = None,
    no_cache: Annotated[
        bool, Option("--no-cache/--cache", help="Neither read nor keep computed results.", show_default=False)
    ] = False,
    *,
    word_flags: WordFlags,
) -> None:
    """Compute the atlas and write the site. An atlas.toml in the current folder may hold these flags.

    \b
    Examples:
      wordle-atlas build
      wordle-atlas build --effort quick --pages 100
      wordle-atlas build --answers palavras.txt --language pt --title "Atlas do Termo"
    """
    from generator.pages.base_url import normal_base_url

    address = normal_base_url(base_url) if base_url else None
    lists = word_flags.lists()
    from generator.verbs.build import BuildOptions, build_site

    name = " ".join(title.encode(errors="replace").decode().split()) or "Wordle Atlas"
    if proofs and proofs == Path(word_flags.settings.get("proofs", "")) and not os.path.lexists(proofs):
        # A fresh clone has the setting, but not the file.
        note(f"There are no proofs in {proofs} yet, so the site is built without. `prove` makes them.")
        proofs = None
    report = build_site(lists, BuildOptions(out, name, address, pages, effort, jobs, not no_cache, proofs), note)
    print_table(["Step", "Seconds"], [[step, f"{seconds:.1f}"] for step, seconds in report.seconds.items()])
    print(f"\nBuilt {counted(report.pages, 'page')} in {out}: {report.files:,} files, {report.size:,} bytes.")
    print("To see it:", own_command("serve") if out == Path("site") else own_command("serve", "--dir", out))
