"""The `publish` command."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.commands.shared.options import SiteFolder
from generator.commands.shared.printing import note


def publish(
    folder: SiteFolder = Path("site"),
    remote: Annotated[str, Option(metavar="NAME", help="The git remote to push to.")] = "origin",
    branch: Annotated[str, Option(metavar="NAME", help="The branch that Pages serves.")] = "gh-pages",
    cname: Annotated[
        str | None, Option(metavar="HOST", help="A custom domain. Without it, an existing CNAME is kept.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Check and print the address, but push nothing.")] = False,
    force: Annotated[bool, Option("--force", help="Replace a branch that this command did not make.")] = False,
) -> None:
    """Push a built site to a GitHub Pages branch, and print its address.

    The branch is replaced by a single commit. Your work tree and other branches are left alone.

    \b
    Examples:
      wordle-atlas publish --dry-run
      wordle-atlas publish
      wordle-atlas publish --cname words.example.com
    """
    from generator.site.publish import publish_site

    if sys.stderr.isatty() and not dry_run:
        note("Publishing; a full site can take a minute...")
    address = publish_site(folder, remote, branch, cname, dry_run, force, note)
    if address:
        print(address)
    else:
        note(f"The site's address is unknown: {remote} is not on github.com, and there is no CNAME or base URL.")
