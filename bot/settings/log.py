"""The log. It says what went wrong and where in the code, and never with which data."""

import logging
import re
import traceback
from pathlib import Path


class _WithoutData(logging.Formatter):
    """Leaves out the arguments of messages and exceptions, where libraries put ids, tokens and what users typed."""

    def format(self, record: logging.LogRecord) -> str:
        message = re.sub(r"%[.\d]*[srdf]|\d{15,}", "…", str(record.msg).partition("\n")[0])
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)[-6:]
            places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            line += f" [{type(error).__name__} at {places}]"
        return line


def start_log() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutData())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
