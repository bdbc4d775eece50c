"""One run of the command: its config, its language, and the person at the keyboard."""

import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.settings.config import Config, config_file, load_config
from bot.wording.errors import Refusal
from bot.wording.words import Words, words_for


@dataclass
class Invocation:
    words: Words
    language_chosen: bool = False  # by `--lang`
    config_chosen: str | None = None  # by `--config`
    sources: list[Path] = field(default_factory=list)  # the files being read, which no result may replace

    @cached_property
    def config_file(self) -> Path | None:
        return config_file(self.config_chosen)

    @cached_property
    def config(self) -> Config:
        return load_config(self.config_file)

    def adopt_language(self) -> None:
        """Speak the config's language, unless `--lang` chose one."""
        with suppress(Refusal):  # whatever needs a bad config reports it
            if not self.language_chosen and self.config.language != "auto":
                self.words = words_for(self.config.language)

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
