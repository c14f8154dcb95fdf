"""The `serve` command."""

import time
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.commands.shared.options import SiteFolder
from generator.commands.shared.printing import note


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
    from generator.site.serve import serving

    with serving(folder, port) as address:
        print(address, flush=True)
        note(f"Serving {folder} to this computer only. Ctrl-C stops it.")
        while True:
            time.sleep(0.5)  # Unlike a wait on a lock, Ctrl-C breaks this on Windows too.
