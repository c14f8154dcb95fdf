"""Save a picture of a page in WebKit or Firefox, or Firefox's print of it."""

import argparse
import sys
from pathlib import Path

from tests.engines.driver import BrowserError
from tests.engines.firefox import firefox
from tests.engines.webkit import webkit

ENGINES = {"webkit": webkit, "firefox": firefox}

parser = argparse.ArgumentParser(prog="python -m tests.engines", description=__doc__)
parser.add_argument("engine", choices=ENGINES)
parser.add_argument("url", help="on this machine, such as the one that `make serve` prints")
parser.add_argument("out", type=Path, help="a .png, or for Firefox a .pdf")
parser.add_argument("--width", type=int, default=375)
parser.add_argument("--height", type=int, default=900, help="up to 2200")
parser.add_argument("--dark", action="store_true")
parser.add_argument("--click", action="append", default=[], metavar="SELECTOR", help="may be repeated")
parser.add_argument("--show", metavar="SELECTOR", help="wait for this element, and scroll to it")
options = parser.parse_args()
is_print = options.out.suffix == ".pdf"
if is_print and options.engine != "firefox":
    parser.error("only Firefox can print")

try:
    with ENGINES[options.engine](options.dark) as browser:
        browser.resize(options.width, options.height)
        browser.visit(options.url)
        for selector in options.click:
            browser.click(selector)
        if options.show:
            browser.find(options.show)
        browser.screenshot()  # A first frame, which starts the charts that are in view.
        browser.wait("!document.querySelector('main .busy')")
        options.out.write_bytes(browser.pdf() if is_print else browser.screenshot())
except BrowserError as error:
    sys.exit(str(error))
