"""The bot's token: finding it, tidying it as pasted, and saving it. No message ever quotes it."""

import io
import os
import re
from pathlib import Path

from dotenv import dotenv_values

from bot.settings.home import home_folder
from bot.settings.writing import write_whole
from bot.wording.errors import Refusal, Term, in_file
from knn_core.reading.source import read_text

NAME = "DISCORD_TOKEN"
_AROUND = " \t\r\n\xa0\u202f\"'`“”‘’«»<>"
_KEYSTROKES = re.compile(r"\x1b\[[0-9;]*[~A-Z]|[\0-\x08\x0e-\x1f]")  # Ctrl-V or an arrow, where it does not do its job


def tidy(pasted: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", pasted.strip(_AROUND)).strip(_AROUND)
    if not token:
        raise Refusal("no_token")
    if re.fullmatch(r"[\w-]{32}", token):
        raise Refusal("client_secret")
    if re.fullmatch(r"\d{17,20}|[0-9a-f]{64}", token):
        raise Refusal("not_the_token")
    if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
        raise Refusal("wrong_token")
    return token


def from_prompt(typed: str) -> str:
    """The token pasted at a hidden prompt. What cannot be one is a paste gone wrong: the token may well be good."""
    try:
        return tidy(_KEYSTROKES.sub("", typed))
    except Refusal as error:
        if error.key in ("no_token", "wrong_token"):
            raise Refusal("not_pasted", how=Term("init.how_to_paste")) from error
        raise


def find_token() -> str:
    """From the environment, or else a `.env` in the current folder, or else one in the home folder."""
    found = os.environ.get(NAME, "").strip()
    for path in (Path(".env"), home_folder() / ".env"):
        if not found and path.is_file():
            with in_file(path.absolute()):
                values = dotenv_values(stream=io.StringIO(read_text(path)), interpolate=False)
            found = {key.upper(): value for key, value in values.items()}.get(NAME) or ""
    return tidy(found)


def save_token(path: Path, token: str) -> None:
    """Write it to a file that only its owner can read, and keep the file's other lines."""
    lines = read_text(path).splitlines() if path.exists() else []
    others = [line for line in lines if not re.match(rf"(?i)\s*(export\s+)?{NAME}\s*=", line)]
    write_whole(path, "\n".join([*others, f"{NAME}={token}", ""]).encode(), private=True)
