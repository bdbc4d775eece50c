import sys

import pytest

from bot.settings.config import load_config
from bot.settings.token import find_token


def test_init_writes_a_private_token_and_a_config_that_works(terminal, home):
    outcome = terminal("init", typed="Bot a.b.c\n")
    assert outcome.status == 0 and "a.b.c" not in outcome.out + outcome.err
    assert find_token() == "a.b.c" and load_config(home / "config.yaml") == load_config(None)
    assert sys.platform == "win32" or (home / ".env").stat().st_mode & 0o777 == 0o600


def test_init_overwrites_nothing_unasked(terminal, write):
    env, config = write("home/.env", "OTHER=1\nDISCORD_TOKEN=old.one\n"), write("home/config.yaml", "replies: public")
    terminal("init", typed="\n")
    assert find_token() == "old.one"
    assert terminal("init", typed="y\n" + "s" * 32 + "\n").status == 2 and find_token() == "old.one"
    terminal("init", typed="y\nnew.one\n")
    assert (env.read_text(), config.read_text()) == ("OTHER=1\nDISCORD_TOKEN=new.one\n", "replies: public")


@pytest.mark.parametrize("typed", ["\x16", "\x16\x16", "", "half a token"])
def test_a_failed_paste_says_how_to_paste_and_not_to_reset(terminal, home, typed):
    outcome = terminal("init", typed=typed + "\n")
    assert outcome.status == 2 and "right-click" in outcome.err and "Reset" not in outcome.err
    assert not (home / ".env").exists()


@pytest.mark.parametrize("typed", ["\x16a.b.c", "\x1b[200~a.b.c\x1b[201~"])
def test_stray_keystrokes_around_a_paste_do_no_harm(terminal, typed):
    assert terminal("init", typed=typed + "\n").status == 0 and find_token() == "a.b.c"
