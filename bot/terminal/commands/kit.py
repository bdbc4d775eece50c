"""`kit`."""

from collections.abc import Sequence
from pathlib import Path

from bot.handouts.kit.checker.steps import ANSWERS_FILE
from bot.handouts.kit.folder import BOARD, kit_files
from bot.settings.home import user_path
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import save_folder
from bot.terminal.grammar import arguments, command, option
from bot.terminal.invocation import Invocation


@command("kit")
@arguments("given", "[TABLE]")
@with_choices("k", "distance", "label", "features")
@option("output", "FOLDER", user_path, about="folder")
def kit(call: Invocation, given: Sequence[str], choices: Choices, output: Path | None) -> None:
    method, words = choices.method(choices.named_alone(call, given or ["poudlard"])), call.words
    files, folder = kit_files(method, words), output or Path("kit")
    save_folder(call, folder, files, stale=[ANSWERS_FILE])
    programs = {"program": f"{words('kit.program')}.py", "guided": f"{words('kit.guided')}.py"}
    call.say("kit.done", path=folder, files=words.list(files), **programs)
    if BOARD in files and (column := method.dataset.table.name_column):
        call.say("kit.names_shown", board=BOARD, column=words.list([column]))
    call.say("kit.to_mark", path=f'"{folder}"' if set(str(folder)) & set(" &;()'") else folder)
