"""Scripts and styles as they are shipped: without the comments and spaces, a quarter of their compressed size."""

import re

# Only comments that start a line, and casts. Telling any other from a string or a pattern would take a parser.
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*.*?\*/)|/\*\* @type \{[^\n]*?\} \*/ ?", re.MULTILINE | re.DOTALL)
# Text stays, and so does the rest of any line that has a pattern or another kind of string.
_TEXT_OR_SIGN = re.compile(r"""("(?:[^"\\\n]|\\.)*"|[`'/].*)| *([,;:=(){}\[\]?&|<>*]) *""")


def slimmed(script: bytes) -> bytes:
    """Lines keep their numbers, so an error in the browser still points into the source."""
    lines = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), script.decode()).split("\n")
    has_text_over_lines = any(line.count("`") % 2 for line in lines)
    if has_text_over_lines:
        return script
    return _TEXT_OR_SIGN.sub(r"\1\2", "\n".join(line.lstrip(" ") for line in lines)).encode()


def slimmed_styles(styles: str) -> str:
    """A rule a line. The formatter has put every declaration on a line of its own, and no string holds a comment."""
    lines = (line.strip() for line in re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL).splitlines())
    text = " ".join(re.sub(r"^([\w-]+): ", r"\1:", line) for line in lines if line)
    return re.sub(r"(?<=;) | (?=\{)|(?<=\{) ", "", text).replace(";}", "}").replace("} ", "}\n")
