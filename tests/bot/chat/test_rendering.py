import pytest

from bot.chat.rendering import escape, menu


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


def test_a_menu_that_may_stay_empty_is_not_required():
    sent = [menu("Measures", "id", ["x"], [False], fewest).to_component_dict() for fewest in (0, 1)]
    assert [(each["min_values"], each["required"]) for each in sent] == [(0, False), (1, True)]
