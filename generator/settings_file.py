"""atlas.toml in the current folder, as written. commands/config.py checks its keys."""

import tomllib
from pathlib import Path

from generator.errors import UserError

FILE = Path("atlas.toml")


def read_settings() -> dict[str, object]:
    try:
        content = FILE.read_bytes()
        # Windows editors and shells write a byte order mark, and some write UTF-16.
        return tomllib.loads(content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise UserError(f"Could not read {FILE}: {error.strerror}. Make it a readable file, or remove it.") from None
    except UnicodeDecodeError:
        raise UserError(f"{FILE} is not UTF-8. Save it in that encoding.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f'{FILE} is not valid TOML: {error}. Write lines such as title = "My atlas".') from None
