"""The commands of whoever hosts the bot: init and run."""

import signal
import sys
from contextlib import suppress
from getpass import getpass

from bot.chat.client import serve
from bot.settings.config import DEFAULTS
from bot.settings.home import home_folder, make_home, only_bot_in
from bot.settings.token import find_token, from_prompt, save_token
from bot.settings.writing import write_whole
from bot.tables.servers import built_in_datasets
from bot.tables.store import Store
from bot.terminal.grammar import command
from bot.terminal.invocation import Invocation
from bot.terminal.streams import is_closed_pipe
from bot.wording.errors import Refusal


@command("init")
def init(call: Invocation) -> None:

    folder = make_home()
    env, config = folder / ".env", folder / "config.yaml"
    try:
        if not env.exists() or call.agrees("init.replace", path=env):
            call.say("init.where")
            call.say("init.how_to_paste")
            ask = getpass if sys.stdin.isatty() else call.prompt
            save_token(env, from_prompt(ask(call.words("init.token") + " ")))
            call.say("init.saved", path=env)
        else:
            call.say("init.kept", path=env)
        if config.exists():
            call.say("init.kept", path=config)
        else:  # the shipped tables are not beside this copy, so their lines start as comments
            write_whole(config, DEFAULTS.read_bytes().replace(b"table: data/", b"# table: "))
            call.say("init.config", path=config)
    except EOFError as error:
        raise Refusal("no_answer") from error
    except OSError as error:
        if is_closed_pipe(error):
            raise
        raise Refusal("folder_unwritable", path=folder) from error
    call.say("init.next")


@command("run")
def run(call: Invocation) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # until the bot takes the signals over
    with suppress(KeyboardInterrupt):
        config = call.config
        call.say("run.config", path=call.config_file or call.words("run.defaults"))
        call.say("run.folder", path=home_folder())
        datasets, token = built_in_datasets(config), find_token()
        with only_bot_in(folder := make_home()):
            serve(token, config, datasets, Store(folder), call.words)
    call.say("run.stopped")
