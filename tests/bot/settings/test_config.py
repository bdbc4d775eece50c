import pytest

from bot.settings import config as settings
from bot.settings.config import load_config


def test_a_file_overrides_only_its_keys_and_its_paths_start_beside_it(write, tmp_path):
    config = load_config(write("class/c.yaml", "Language: FR\nhat:\n  table: mine.csv\n  scores: {max: '20'}\niris:\n"))
    assert (config.language, config.hat.table) == ("fr", str(tmp_path / "class/mine.csv"))
    assert (config.hat.k, config.hat.scores.min, config.hat.scores.max) == (7, 0, 20)
    assert config.iris == load_config(None).iris


def test_the_home_folders_file_applies_to_every_command(terminal, write):
    write("home/config.yaml", "language: fr\nhat: {k: 3, distance: '1,5'}")
    for command in (["sort", 1, 2, 3, 4], ["classify", "poudlard", 1, 2, 3, 4], ["evaluate", "poudlard"]):
        assert "k = 3 · distance de Minkowski, p = 1,5" in terminal(*command).out
    assert "The vote" in terminal("sort", 1, 2, 3, 4, "--config", write("empty.yaml", "")).out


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
