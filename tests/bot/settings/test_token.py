import pytest

from bot.settings.token import find_token, tidy
from bot.wording.errors import Refusal


@pytest.mark.parametrize("pasted", ["a.b.c", ' "a.b.c" ', "Bot a.b.c", "'bot  a.b.c'\n", "“a.b.c”"])
def test_a_token_is_tidied(pasted):
    assert tidy(pasted) == "a.b.c"


@pytest.mark.parametrize("pasted", ["1" * 19, "ab" * 32, "a.b c", "é"])
def test_what_cannot_be_a_token_is_refused(pasted):
    with pytest.raises(Refusal):
        tidy(pasted)


def test_the_environment_comes_first_then_the_current_folder(write, monkeypatch, tmp_path):
    write("home/.env", "DISCORD_TOKEN=from.home")
    assert find_token() == "from.home"
    (tmp_path / ".env").write_text("DISCORD_TOKEN = from.here\r\n", "utf-16")
    assert find_token() == "from.here"
    monkeypatch.setenv("DISCORD_TOKEN", "from.environment")
    assert find_token() == "from.environment"
