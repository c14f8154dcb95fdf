from generator.site.scripts import slimmed, slimmed_styles


def test_comments_and_indents_go_and_lines_keep_their_numbers():
    source = b"""// What it is.
/**
 * @param {string} name
 */
function link(name) {
  // Why.
  return /** @type {URL} */ (new URL(`https://example.org/*/${name}`));
}"""
    assert slimmed(source) == b"\n\n\n\nfunction link(name){\n\nreturn(new URL(`https://example.org/*/${name}`));\n}"


def test_spaces_stay_in_text_and_patterns_and_between_signs_that_would_join():
    source = b"""f(a - -b, "x, \\" = y", 'z, z');\ng(1, / = ,/, `${a} : b`);"""
    assert slimmed(source) == b"""f(a - -b,"x, \\" = y",'z, z');\ng(1,/ = ,/, `${a} : b`);"""


def test_a_script_with_text_over_several_lines_is_left_alone():
    source = b"const text = `one\n  // two\n  three`;\n"
    assert slimmed(source) == source


def test_styles_lose_comments_and_spaces_but_not_those_that_select_or_calculate():
    source = """/* Why. */
.a :is(.b),
a:hover {
  width: calc(1px + 2em);
  font:
    1rem
    serif;
}
@media (min-width: 48rem) {
  .c::after {
    content: ": ";
  }
}
"""
    assert slimmed_styles(source).splitlines() == [
        ".a :is(.b), a:hover{width:calc(1px + 2em);font: 1rem serif}",
        '@media (min-width: 48rem){.c::after{content:": "}',
        "}",
    ]
