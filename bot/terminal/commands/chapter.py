"""`chapter`."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bot.handouts.chapter.folder import STEPS, make_chapter
from bot.handouts.worksheets.sheets import USUAL_COUNT, drawn_seed
from bot.presenting.cautions import in_full
from bot.settings.home import user_path
from bot.terminal.choices import Choices, with_choices
from bot.terminal.commands.worksheets import read_count, read_seed
from bot.terminal.files import save_folder
from bot.terminal.grammar import arguments, command, option
from bot.terminal.invocation import Invocation
from bot.terminal.screen import progress_bar
from bot.wording.errors import Refusal
from bot.wording.words import LANGUAGES, Words


@command("chapter")
@arguments("given", "[TABLE]")
@option("output", "FOLDER", user_path, about="chapter_folder")
@option("count", "N", read_count, about="pupil_count")
@option("seed", "S", read_seed, about="sheet_seed")
@with_choices("k", "distance", "label", "features")
def chapter(
    call: Invocation, given: Sequence[str], output: Path | None, count: int | None, seed: str | None, choices: Choices
) -> None:
    method, words = choices.method(choices.named_alone(call, given or ["poudlard"])), call.words
    for line in in_full(method.dataset.table.cautions, method.dataset, words):
        print(line, file=sys.stderr)
    folder = output or Path(words("chapter_path.folder"))
    used_seed = seed or _seed_in(folder) or drawn_seed()
    with progress_bar(words("chapter_command.making"), STEPS) as advance:
        made = make_chapter(method, count or USUAL_COUNT, used_seed, words, advance)
    save_folder(call, folder, made.files, stale=made.by_products)
    call.say("chapter_command.done", **{part: folder / made.paths[part] for part in ("guide", "pupils", "teacher")})
    call.say("chapter_command.gives_away", columns=words.list(made.columns))
    if not seed:
        call.say("worksheet.seed_drawn", seed=used_seed)


def _seed_in(folder: Path) -> str | None:
    """A folder keeps its seed, in any language: new keys would be of no use for sheets that are already printed."""
    for language in LANGUAGES:
        with suppress(OSError, ValueError, Refusal):
            return read_seed((folder / Words(language)("chapter_path.seed_file")).read_text("utf-8"))
    return None
