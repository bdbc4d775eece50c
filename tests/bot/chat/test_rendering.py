import pytest

from bot.chat.rendering import escape


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("|8−9| + |6−6|", "|8−9| + |6−6|"),
        ("[**a**](b)", r"\[\*\*a\*\*\](b)"),
        ("# big\n> quote\n- item\n-# small\n1. one", "\\# big\n\\> quote\n\\- item\n\\-# small\n1\\. one"),
        ("https://a.b :smile:", r"https\://a.b \:smile:"),
    ],
)
def test_markdown_is_escaped(text, escaped):
    assert escape(text) == escaped
