from hypothesis import given, settings
from hypothesis import strategies as st

from language.pack import Pack
from language.patterns import compile_pattern
from language.text import Text

WORDS = st.sampled_from(["tea", "milk", "hot"])
PATTERNS = st.recursive(
    WORDS | st.sampled_from(["*", "", "?"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{} {}", "({}|{})", "[{}] {}", "[{}|{}]", "{}|{}"]),
        inner,
        inner,
    ),
    max_leaves=6,
)


@settings(max_examples=400)
@given(PATTERNS, st.lists(WORDS, max_size=3))
def test_a_pack_rules_out_no_pattern_that_would_have_matched(source, words):
    pack, pattern, text = (
        Pack(overrides={"a.b": [source]}),
        compile_pattern(source),
        Text(" ".join(words)),
    )
    assert pack.match("a.b", text) == pattern.match(text)
    assert pack.find_all("a.b", text) == list(pattern.find_all(text))
