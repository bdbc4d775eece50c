"""One run of the command: its options, its config and its language."""

import sys
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.settings.config import Config, config_file, load_config
from bot.settings.home import expand_home
from bot.wording.errors import Refusal
from bot.wording.words import Words, words_for


@dataclass
class Invocation:
    words: Words
    arguments: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)  # those given

    @cached_property
    def config_file(self) -> Path | None:
        return config_file(self.options.get("config"))

    @cached_property
    def config(self) -> Config:
        return load_config(self.config_file)

    def adopt_language(self) -> None:
        """Speak the config's language, unless `--lang` chose one."""
        if "lang" not in self.options and self.config.language != "auto":
            self.words = words_for(self.config.language)

    def path(self, option: str) -> Path | None:
        return expand_home(self.options[option]) if option in self.options else None

    def say(self, key: str, **facts: Any) -> None:
        print(self.words(key, **facts), flush=True)

    def prompt(self, question: str) -> str:
        """Ask on standard error, which leaves standard output to the result."""
        print(question, end=" ", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            raise Refusal("no_answer")
        return line.strip()

    def agrees(self, key: str, **facts: Any) -> bool:
        return self.prompt(self.words(key, **facts)).lower() in ("y", "yes", "o", "oui")

    @property
    def has_a_person(self) -> bool:
        """Whether someone can see a question and answer it. A script or a pipe is never asked."""
        return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
