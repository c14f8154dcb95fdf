from types import SimpleNamespace

import pytest

from generator.errors import UserError
from generator.words.load import WordOptions, read_words


@pytest.fixture
def write(tmp_path):
    """Save text or bytes under a name that gives no hint of its shape, and return the path."""

    def save(content, name="list"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return save


@pytest.fixture
def read(write):
    def run(content, **options):
        lines = []
        reading = read_words(write(content), WordOptions(**options), lines.append)
        return SimpleNamespace(words=list(reading.spellings.values()), dropped=reading.dropped, report="\n".join(lines))

    return run


@pytest.fixture
def refusal(read):
    """The one line with which a file is refused."""

    def run(content, **options):
        with pytest.raises(UserError) as caught:
            read(content, **options)
        assert str(caught.value).isprintable()
        return str(caught.value)

    return run
