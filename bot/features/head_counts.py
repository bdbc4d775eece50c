"""How many members each house has."""

from collections.abc import Collection, Mapping

from bot.presenting.reply import Reply, Section, bar
from bot.tables.houses import House
from bot.wording.words import Words


def head_counts_reply(members: Mapping[House, int], deleted: Collection[House], words: Words) -> Reply:
    total, lines = sum(members.values()), []
    for house, count in members.items():
        name = words(f"house.{house.key}")
        lines.append(
            words("error.role_deleted", house=name)
            if house in deleted
            else f"{bar(count, total)} {count} · {house.emoji} {name}"
        )
    return Reply(words("roles.title"), "", [Section(words("roles.members", count=total), lines)])
