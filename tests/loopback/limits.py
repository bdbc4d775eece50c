"""Discord's limits on messages and commands."""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping, Sequence
from typing import Any

from tests.loopback.model import (
    COMPONENTS_V2,
    FILE_BYTES,
    LOADING,
    ApiError,
    Json,
    embed_texts,
    walk,
)


def need(ok: object, problem: str) -> None:
    if not ok:
        raise ApiError(400, 50035, f"Invalid Form Body: {problem}")


def check_size(what: str, value: Any, most: int, least: int = 0) -> None:
    need(least <= len(value or "") <= most, f"{what} has length {len(value or '')}, allowed {least}-{most}")


def check_components(components: Sequence[Json]) -> None:
    flat = list(walk(components))
    ids = [c["custom_id"] for c in flat if "custom_id" in c]
    need(len(ids) == len(set(ids)), "duplicate custom_id")
    check_size("components", flat, 40)
    check_size("text displays", "".join(c["content"] for c in flat if c["type"] == 10), 4000)
    for c in flat:
        check_size("custom_id", c.get("custom_id", "-"), 100, 1)
        check_size("label", c.get("label"), 80 if c["type"] == 2 else 45)
        check_size("placeholder", c.get("placeholder"), 100 if c["type"] == 4 else 150)
        if c["type"] == 1:
            check_size("action row", c["components"], 5 if all(x["type"] == 2 for x in c["components"]) else 1, 1)
        elif c["type"] == 2:
            need(c.get("label") or c.get("emoji") or c.get("sku_id"), "button without label or emoji")
        elif c["type"] == 3:
            check_size("select options", c.get("options"), 25, 1)
            need(len({o["value"] for o in c["options"]}) == len(c["options"]), "duplicate select value")
            for option, (key, least) in itertools.product(
                c["options"], [("label", 1), ("value", 1), ("description", 0)]
            ):
                check_size(f"select option {key}", option.get(key), 100, least)


def check_message(data: Json, files: Mapping[str, bytes]) -> None:
    check_size("content", data["content"], 2000)
    check_size("embeds", data["embeds"], 10)
    check_size("attachments", files, 10)
    for embed in data["embeds"]:
        check_size("embed fields", embed.get("fields"), 25)
        for what, text, most in embed_texts(embed):
            check_size(f"embed {what}", text.strip(), most)
    check_size("embed total", "".join(text.strip() for e in data["embeds"] for _, text, _ in embed_texts(e)), 6000)
    check_components(data["components"])
    if data["flags"] & COMPONENTS_V2:
        need(not data["content"] and not data["embeds"], "content or embeds with components v2")
    else:
        check_size("action rows", data["components"], 5)
    if any(len(blob) > FILE_BYTES for blob in files.values()):
        raise ApiError(413, 40005, "Request entity too large")
    if not (data["content"].strip() or data["embeds"] or data["components"] or files or data["flags"] & LOADING):
        raise ApiError(400, 50006, "Cannot send an empty message")


def _spellings(node: Json, key: str) -> list[str]:
    return [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]


def check_command(node: Json) -> int:
    """Check a slash command or one of its options; return its share of the 8000 characters."""
    names, descriptions, options = _spellings(node, "name"), _spellings(node, "description"), node.get("options", [])
    for name in names:
        need(re.fullmatch(r"[-'\w]{1,32}", name) and name == name.lower(), f"bad name {name!r}")
    for description in descriptions:
        check_size(f"description of {names[0]}", description, 100, 1)
    check_size(f"options of {names[0]}", options, 25)
    check_size(f"choices of {names[0]}", node.get("choices"), 25)
    required = [bool(o.get("required")) for o in options]
    need(required == sorted(required, reverse=True), f"required option after an optional one in {names[0]}")
    for a, b in itertools.permutations(options, 2):
        shared = (a.get("name_localizations") or {}).items() & (b.get("name_localizations") or {}).items()
        need(not shared and a["name"] not in _spellings(b, "name"), f"options {a['name']} and {b['name']} share a name")
    total = max(map(len, names)) + max(map(len, descriptions))
    for choice in node.get("choices", []):
        for text in (*_spellings(choice, "name"), str(choice["value"])):
            check_size(f"choice of {names[0]}", text, 100, 1)
        total += max(map(len, _spellings(choice, "name"))) + len(str(choice["value"]))
    return total + sum(map(check_command, options))


def fits(spec: Json, value: Any) -> bool:
    if type(value) not in {3: (str,), 4: (int,), 5: (bool,), 10: (int, float), 11: (tuple,)}.get(spec["type"], ()):
        return False
    size, bound = (len(value), "length") if isinstance(value, str) else (value, "value")
    low, high, choices = (
        spec.get(f"min_{bound}"),
        spec.get(f"max_{bound}"),
        [c["value"] for c in spec.get("choices", [])],
    )
    return (low is None or size >= low) and (high is None or size <= high) and (not choices or value in choices)
