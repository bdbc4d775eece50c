import sys

import pytest

from bot.settings import config as settings
from bot.settings.config import load_config
from bot.settings.token import find_token, tidy
from bot.wording.errors import Refusal


def test_a_file_overrides_only_its_keys_and_its_paths_start_beside_it(write, tmp_path):
    config = load_config(write("class/c.yaml", "Language: FR\nhat:\n  table: mine.csv\n  scores: {max: '20'}\niris:\n"))
    assert (config.language, config.hat.table) == ("fr", str(tmp_path / "class/mine.csv"))
    assert (config.hat.k, config.hat.scores.min, config.hat.scores.max) == (7, 0, 20)
    assert config.iris == load_config(None).iris


def test_the_home_folders_file_applies_to_every_command(terminal, write):
    write("home/config.yaml", "language: fr\nhat: {k: 3, distance: '1,5'}")
    for command in (["sort", 1, 2, 3, 4], ["classify", "poudlard", 1, 2, 3, 4], ["evaluate", "poudlard"]):
        assert "k = 3 · distance de Minkowski, p = 1,5" in terminal(*command).out
    assert "Votes" in terminal("sort", 1, 2, 3, 4, "--config", write("empty.yaml", "")).out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hat: {k: 0}", "“hat.k” must be a whole number"),
        ("hat: {k: yes}", "“hat.k”"),
        ("hat: {k: {a: 1}}", "“hat.k”"),
        ("hat: {kk: 3}", "no setting “hat.kk”"),
        ("hat: {distance: 0.5}", "“hat.distance”"),
        ("hat: {table: }", "“hat.table”"),
        ("hat: {scores: {min: 10}}", "“hat.scores.max”"),
        ("hat: 7", "“hat”"),
        ("language: de", "auto, fr or en"),
        ("language:fr", "space after its colon"),
        ("hat:\n\tk: 3", "line 2"),
        ("hat: {k: 3}\nhat: {distance: 2}", "stands twice"),
        ("hat: {table: gone.csv}", "gone.csv"),
        ("hat: {table: ~Gone.csv}", "~Gone.csv"),
    ],
)
def test_a_mistake_names_the_key(terminal, write, text, cause):
    outcome = terminal("sort", 1, 2, 3, 4, "--config", write("c.yaml", text))
    assert outcome.status == 2 and cause in outcome.err


@pytest.fixture
def new_setting(monkeypatch, write):
    """A key as a contributor would add it: in the class and the defaults, and not yet in the catalogues."""

    class Extended(settings.Config, frozen=True):
        greeting: str

    defaults = settings.DEFAULTS.read_text("utf-8") + "greeting: Hello\n"
    monkeypatch.setattr(settings, "Config", Extended)
    monkeypatch.setattr(settings, "DEFAULTS", write("defaults.yaml", defaults))


def test_text_keeps_its_case_and_a_choice_does_not_need_to(new_setting, write):
    config = load_config(write("c.yaml", "greeting: Bonjour Poudlard\nreplies: PUBLIC"))
    assert (config.greeting, config.replies) == ("Bonjour Poudlard", "public")


def test_a_key_without_its_own_sentence_is_still_named(new_setting, terminal, write):
    outcome = terminal("sort", 1, 2, 3, 4, "--config", write("c.yaml", "greeting: [1]"))
    assert outcome.status == 2 and "“greeting” cannot take this value" in outcome.err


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
