"""What the host should know about the data of servers that the bot is not in. `run` and `doctor` both say it."""

import time
from collections.abc import Collection, Iterator

from bot.tables.store import Store
from bot.wording.words import Words


def absences(store: Store, present: Collection[int], words: Words) -> Iterator[str]:
    for server, kept in store.servers.items():
        if server in present:
            continue
        facts = {"server": server, "tables": words.list(kept.tables) or words("table.no_column")}
        if kept.erased_at is not None:
            date = time.strftime(words("date_format"), time.localtime(kept.erased_at))
            yield words("run.erase_pending", date=date, **facts)
        else:
            yield words("run.erase_held", **facts)
