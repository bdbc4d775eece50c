"""What the bot can do, and what it keeps."""

from bot.presenting.reply import Reply, Section
from bot.settings.config import Scores
from bot.wording.words import Words


def help_reply(scores: Scores, words: Words) -> Reply:
    sections = [
        Section(words(f"help.{part}.title"), words(f"help.{part}.lines", min=scores.min, max=scores.max).splitlines())
        for part in ("pupils", "teachers", "privacy")
    ]
    return Reply(words("help.title"), words("help.text"), sections, [words("help.unofficial")])
