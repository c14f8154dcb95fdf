"""atlas.toml in the current folder, as written. commands/shared/config.py checks its keys."""

import tomllib
from pathlib import Path

from generator.errors import UserError
from generator.words.files.decoding import decode

FILE = Path("atlas.toml")


def read_settings() -> dict[str, object]:
    try:
        return tomllib.loads(decode(FILE.read_bytes(), None, lambda line: None))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise UserError(f"Could not read {FILE}: {error.strerror}. Make it a readable file, or remove it.") from None
    except UserError:
        raise UserError(f"{FILE} is not a text file. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f'{FILE} is not valid TOML: {error}. Write lines such as title = "My atlas".') from None
