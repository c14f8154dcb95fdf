"""Prints, as a step's outputs, the history file that atlas.toml names, and whether the repository has it yet.

It needs nothing installed, so that a weekly run without that key costs only seconds.
"""

import sys
import tomllib
from pathlib import Path

settings = Path("atlas.toml")
content = settings.read_bytes() if settings.exists() else b""
text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
if name := tomllib.loads(text).get("history"):
    file = Path(name).expanduser().resolve()
    if not file.is_relative_to(Path.cwd()) or not str(file).isprintable():
        sys.exit(f"In atlas.toml, history is {name!r}. To have it updated, name a file inside the repository.")
    print(f"file={file.relative_to(Path.cwd()).as_posix()}")
    print(f"exists={str(file.exists()).lower()}")
