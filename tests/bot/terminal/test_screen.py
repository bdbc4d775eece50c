import sys
from unittest.mock import Mock

import click
import pytest


@pytest.fixture
def screen(terminal, monkeypatch):
    def run(*arguments):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setenv("TERM", "xterm")
        return terminal(*arguments).out

    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setitem(sys.modules, "colorama", Mock())  # it would take this screen for an old console
    return run


def test_a_terminal_gets_bold_headings_and_the_houses_colours(terminal, screen):
    plain, styled = terminal("sort", 8, 6, 6, 6).out, screen("sort", 8, 6, 6, 6)
    assert "\x1b[1mThe vote\x1b[0m" in styled and "\x1b[31mGryffindor" in styled and "\x1b[32mSlytherin" in styled
    assert "\x1b" not in plain and click.unstyle(styled) == plain


def test_no_color_and_json_get_plain_text(screen, monkeypatch):
    assert "\x1b" not in screen("sort", 8, 6, 6, 6, "--json")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in screen("sort", 8, 6, 6, 6)
