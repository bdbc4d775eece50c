"""The settings: the shipped defaults, overridden by the keys of the user's file."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, get_origin, get_type_hints

import msgspec
import yaml

from bot.settings.home import ROOT, expand_home, home_folder, user_path
from bot.settings.paths import check_path
from bot.wording.errors import Refusal, Term, in_file
from bot.wording.parsing import parse_distance
from bot.wording.words import words_for
from knn_core import KnnError
from knn_core.reading.source import read_text

DEFAULTS = ROOT / "config.yaml"
_Score = Annotated[int, msgspec.Meta(ge=-1000, le=1000)]


class Scores(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    min: _Score
    max: _Score


class TableSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    table: str
    k: Annotated[int, msgspec.Meta(ge=1)]
    distance: float  # as a Minkowski p


class HatSettings(TableSettings, frozen=True):
    scores: Scores


class Config(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    language: Literal["auto", "fr", "en"]
    replies: Literal["private", "public"]
    hat: HatSettings
    iris: TableSettings


def config_file(chosen: str | None) -> Path | None:
    """The user's file: the one chosen, or else the home folder's if there is one."""
    if chosen is not None:
        return user_path(chosen).absolute()
    path = home_folder() / "config.yaml"
    return path if path.exists() else None


def load_config(path: Path | None) -> Config:
    settings: dict[str, Any] = {}
    for each in filter(None, (DEFAULTS, path)):
        with in_file(each):
            _merge(settings, _parse(read_text(each)), each.parent, "")
    with in_file(path or DEFAULTS):
        return _validated(settings)


class _Loader(yaml.SafeLoader):
    """Refuses a key that stands twice, where YAML would drop the first in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        names = [str(key.value).lower() for key, _ in node.value]
        for place, (key, _) in enumerate(node.value):
            if names[place] in names[:place]:
                raise Refusal("config_twice", key=key.value, line=key.start_mark.line + 1)
        return super().construct_mapping(node, deep)


def _parse(text: str) -> Any:
    try:
        return yaml.load(text.replace("\xa0", " "), _Loader)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal("config_syntax", line=mark.line + 1 if mark else "?") from error


def _merge(settings: dict[str, Any], given: Any, folder: Path, prefix: str) -> None:
    """Lay a file's keys over the settings. The first file, the defaults, says which keys exist."""
    if given is not None and not isinstance(given, dict):
        raise _wrong(prefix.rstrip(".") or "config.yaml", "section")
    known = list(settings)
    for spelt, value in (given or {}).items():
        key = str(spelt).lower()
        if known and key not in known:
            raise Refusal("config_unknown_key", key=f"{prefix}{spelt}", keys=known)
        if isinstance(settings.get(key, value), dict):
            _merge(settings.setdefault(key, {}), value, folder, f"{prefix}{key}.")
        else:
            settings[key] = _setting(prefix + key, value, folder)


def _setting(key: str, value: Any, folder: Path) -> Any:
    if key.endswith(".table") and isinstance(value, str):
        table = folder / expand_home(value)
        check_path(table)
        return str(table)
    if key.endswith(".distance"):
        try:
            return parse_distance(str(value) if isinstance(value, str | int | float) else "")
        except (Refusal, KnnError):
            raise _wrong(key) from None
    if isinstance(value, str) and _is_a_choice(key):
        return value.strip().lower()
    return value


def _is_a_choice(key: str) -> bool:
    """Whether a key takes one of a few words, whose case does not matter. Any other text is kept as written."""
    kind: Any = Config
    for part in key.split("."):
        kind = get_type_hints(kind)[part]
    return get_origin(kind) is Literal


def _validated(settings: dict[str, Any]) -> Config:
    try:
        config = msgspec.convert(settings, Config, strict=False)
    except msgspec.ValidationError as error:
        raise _wrong(re.findall(r"`\$\.([\w.]+)`", str(error))[-1]) from error
    if config.hat.scores.min >= config.hat.scores.max:
        raise _wrong("hat.scores.max")
    return config


def _wrong(key: str, kind: str = "") -> Refusal:
    expected = f"expected.{kind or key.rpartition('.')[2]}"
    if expected not in words_for("en").catalogue:
        return Refusal("config_other_value", key=key)
    return Refusal("config_value", key=key, expected=Term(expected))
