import gzip
import http.client
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from generator.site.serve import serving
from tests.hosting import build_site, fetch, refusal, write_files

SCRIPT = "export const word = 'slate';\n" * 5000
FILES = {
    "index.html": "home",
    "404.html": "lost",
    "about.html": "about",
    "opener/slate/index.html": "slate",
    "opener/ñandú/index.html": "ñandú",
    "opener/100%25/index.html": "percent",
    "assets/1a2b/app.js": SCRIPT,
    "assets/1a2b/site.css": "body {}",
    "assets/1a2b/card.png": "not really",
    "downloads/openers.csv": "word\n",
}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    parent = tmp_path_factory.mktemp("served")
    site = build_site(parent / "site", FILES, "https://you.github.io/atlas/")
    write_files(parent, {"secret.txt": "secret", "site-private/index.html": "secret"})
    (site / "link.txt").symlink_to(parent / "secret.txt")
    (site / "linked").symlink_to(parent / "site-private")
    with serving(site) as address:
        yield address


def test_the_address_is_on_loopback_under_the_sub_path(address):
    assert (urlsplit(address).hostname, urlsplit(address).path) == ("127.0.0.1", "/atlas/")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/atlas/", "home"),
        ("/atlas/index.html?from=link", "home"),
        ("/atlas/about", "about"),
        ("/atlas/opener/slate/", "slate"),
        ("/atlas/opener/%C3%B1and%C3%BA/", "ñandú"),
        ("/atlas/opener/100%2525/", "percent"),
    ],
)
def test_pages_are_found(address, path, body):
    response = fetch(address, path)
    assert (response.status, response.body.decode()) == (200, body)


@pytest.mark.parametrize(
    ("path", "status", "location"),
    [
        ("/", 302, "/atlas/"),
        ("/atlas", 301, "/atlas/"),
        ("/atlas/opener/slate?a=1", 301, "/atlas/opener/slate/?a=1"),
        ("/atlas/opener/%C3%B1and%C3%BA", 301, "/atlas/opener/%C3%B1and%C3%BA/"),
    ],
)
def test_folders_redirect(address, path, status, location):
    response = fetch(address, path)
    assert (response.status, response.getheader("Location")) == (status, location)


@pytest.mark.parametrize(
    "path",
    [
        *("opener/SLATE/", "INDEX.html", "opener/", "index.html/", "a/b/c", "%00", "%FF", "a" * 300),
        *("../secret.txt", "%2e%2e/secret.txt", "..%2fsecret.txt", "..%5csecret.txt", "link.txt", "linked/"),
    ],
)
def test_anything_else_gets_the_sites_404_page(address, path):
    response = fetch(address, "/atlas/" + path)
    assert (response.status, response.body) == (404, b"lost")


@pytest.mark.parametrize("path", ["/index.html", "/opener/slate/", "/ATLAS/", "/atlas-two/"])
def test_a_link_that_forgets_the_sub_path_breaks(address, path):
    response = fetch(address, path)
    assert response.status == 404
    assert b"under /atlas/" in response.body


@pytest.mark.parametrize(
    ("name", "kind", "encoding"),
    [
        ("index.html", "text/html; charset=utf-8", "gzip"),
        ("assets/1a2b/app.js", "text/javascript; charset=utf-8", "gzip"),
        ("assets/1a2b/site.css", "text/css; charset=utf-8", "gzip"),
        ("downloads/openers.csv", "text/csv; charset=utf-8", "gzip"),
        ("assets/1a2b/card.png", "image/png", None),
    ],
)
def test_types_and_gzip(address, name, kind, encoding):
    response = fetch(address, "/atlas/" + name, {"Accept-Encoding": "br, gzip;q=0.8"})
    assert (response.getheader("Content-Type"), response.getheader("Content-Encoding")) == (kind, encoding)
    assert (gzip.decompress(response.body) if encoding else response.body).decode() == FILES[name]


def test_gzip_can_be_declined(address):
    assert fetch(address, "/atlas/", {"Accept-Encoding": "gzip;q=0"}).body == b"home"


def test_one_connection_serves_head_and_get(tmp_path):
    with serving(build_site(tmp_path / "site", FILES)) as address:
        connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)
        for method, body in ("HEAD", b""), ("GET", b"home"):
            connection.request(method, "/")
            response = connection.getresponse()
            assert (response.getheader("Content-Length"), response.read()) == ("4", body)
        assert fetch(address, "/").status == 200, "an idle connection must not hold up another"
    connection.close()


def test_a_rebuild_shows_at_once(tmp_path):
    with serving(build_site(tmp_path / "site", {"index.html": SCRIPT + "1"})) as address:
        headers = {"Accept-Encoding": "gzip"}
        headers["If-None-Match"] = fetch(address, "/", headers).getheader("ETag")
        assert fetch(address, "/", headers).status == 304
        build_site(tmp_path / "site", {"index.html": SCRIPT + "2"}, "https://example.com/mots%20%C3%A0/")
        moved = fetch(address, "/").getheader("Location")
        assert moved == "/mots%20%C3%A0/"
        assert gzip.decompress(fetch(address, moved, headers).body).decode() == SCRIPT + "2"


def test_the_command_prints_its_address_and_stops_quietly(tmp_path):
    build_site(tmp_path / "public", FILES, "https://you.github.io/atlas/")
    write_files(tmp_path, {"atlas.toml": 'out = "public"'})
    with subprocess.Popen(
        [sys.executable, "-m", "generator", "serve", "--port", "0"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run started in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert fetch(process.stdout.readline().strip(), "/atlas/").body == b"home"
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[1]
        finally:
            process.kill()
    assert process.returncode == 130


def test_a_taken_port_is_one_line(atlas, tmp_path, address):
    build_site(tmp_path / "site", FILES)
    port = urlsplit(address).port
    assert f"Port {port} is taken" in refusal(atlas("serve", "--port", port))


def test_no_built_site_is_one_line(atlas, tmp_path):
    write_files(tmp_path, {"site/.gitkeep": ""})
    assert "wordle-atlas build" in refusal(atlas("serve"))
