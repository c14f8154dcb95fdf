"""The `serve` and `publish` commands."""

import sys
import time
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.commands.printing import note

SiteFolder = Annotated[Path, Option("--dir", metavar="FOLDER", help="The built site; `out` in atlas.toml sets it too.")]


def serve(
    folder: SiteFolder = Path("site"),
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
) -> None:
    """Show a built site on this computer, as GitHub Pages would.

    The site is served under its base URL's sub-path, with gzip, case-sensitive paths and its own 404 page.
    A rebuild shows without a restart.

    \b
    Examples:
      wordle-atlas serve
      wordle-atlas serve --dir preview --port 0
    """
    from generator.site.hosting.serve import serving

    with serving(folder, port) as address:
        print(address, flush=True)
        note(f"Serving {folder} to this computer only. Ctrl-C stops it.")
        while True:
            time.sleep(0.5)  # Unlike a wait on a lock, Ctrl-C breaks this on Windows too.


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
    from generator.site.hosting.publish import PublishOptions, publish_site

    if sys.stderr.isatty() and not dry_run:
        note("Publishing; a full site can take a minute...")
    address = publish_site(PublishOptions(folder, remote, branch, cname, dry_run, force), note)
    if address:
        print(address)
    else:
        note(f"The site's address is unknown: {remote} is not on github.com, and there is no CNAME or base URL.")
