"""Small sites, real repositories and plain HTTP, for the tests of the output folder, `serve` and `publish`."""

import http.client
import subprocess
from urllib.parse import urlsplit

from generator.site.output import staged_site


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode())


def build_site(out, files, base_url=None):
    with staged_site(out, base_url) as folder:
        write_files(folder, files)
    return out


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    done = subprocess.run([*command, *map(str, arguments)], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def fetch(address, path, headers=None, method="GET"):
    """The response, with its `body` read. The path is sent as written, and no redirect is followed."""
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)
    try:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


def refusal(process):
    """The one line with which a command turned its user down."""
    assert (process.returncode, process.stdout) == (2, ""), process.stderr
    (line,) = process.stderr.splitlines()
    return line
