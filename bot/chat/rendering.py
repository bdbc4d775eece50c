"""A reply as an embed: escaped so that all text shows as typed, and cut to Discord's limits."""

import re

import discord

from bot.presenting.reply import Reply, Section

_TOTAL, _FIELDS, _FIELD, _FOOTER_LINE = 6000, 25, 1024, 400
_CONTINUED = "\u200b"  # the name of a field that carries on from the one before
_MARKDOWN = re.compile(
    r"""[\\*_~`\[\]<]                  # styles, links and mentions
      | \|(?=\|) | (?<=\|)\|           # spoilers; a lone bar is left alone, for the formulas
      | :(?=/|[\w+-]+:)                # addresses and emoji codes
      | ^[#>] | ^[-+](?=[ #])          # headings, quotes and lists""",
    re.VERBOSE | re.MULTILINE,
)


def escape(text: str) -> str:
    """discord.py's own `escape_markdown` skips what stands between brackets, and would escape every bar."""
    text = re.sub(r"(?m)^(\d+)\.(?= )", r"\1\\.", _MARKDOWN.sub(r"\\\g<0>", text))
    return discord.utils.escape_mentions(text)


def _shorten(line: str, length: int) -> str:
    """Drop the middle, between words, so that a formula keeps its first terms and its result."""
    if len(line) <= length:
        return line
    head, tail = line[: length * 2 // 3], line[-(length // 3) + 3 :]
    return f"{head.rpartition(' ')[0] or head} … {tail.partition(' ')[2] or tail}"


def _size(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # an emoji may count as two


def _fields(section: Section, length: int, count: int) -> tuple[list[tuple[str, str]], bool]:
    """A section's fields, with at most `count` lines of `length` characters; and whether that cut anything."""
    if section.grid:
        return [(section.title, "\n".join(["```", *section.lines, "```"]))], False
    lines = ["\n".join(_shorten(part, length) for part in line.split("\n")) for line in section.lines[:count]]
    lines += ["…"] * (len(section.lines) > count)
    values = [""]
    for line in map(escape, lines):
        if values[-1] and _size(values[-1]) + _size(line) >= _FIELD:
            values.append("")
        values[-1] += f"{line}\n"
    fields = [(_CONTINUED if at else section.title, value.rstrip("\n")) for at, value in enumerate(values)]
    return fields, lines != section.lines


def to_embed(reply: Reply, keep_first: bool = False) -> tuple[discord.Embed, bool]:
    """The embed, and whether it had to be shortened. With `keep_first`, the first section never is."""
    title, text = escape(reply.title), escape("\n\n".join(filter(None, ["\n".join(reply.cautions), reply.text])))
    lines = [_shorten(line, _FOOTER_LINE) for line in reply.footer]
    footer = "\n".join(lines)  # a footer shows no Markdown
    room = _TOTAL - _size(title + text + footer)
    for length, count in ((400, 40), (260, 27), (180, 27), (130, 27), (90, 27), (60, 27), (40, 27), (40, 10), (24, 3)):
        parts = [
            _fields(section, *((_FIELD, _FIELD) if keep_first and at == 0 else (length, count)))
            for at, section in enumerate(reply.sections)
        ]
        fields = [field for some, _ in parts for field in some]
        fits = len(fields) <= _FIELDS and all(_size(value) <= _FIELD for _, value in fields)
        if fits and sum(_size(name + value) for name, value in fields) <= room:
            break
    embed = discord.Embed(title=title, description=text or None, colour=reply.colour).set_footer(text=footer or None)
    for name, value in fields:
        embed.add_field(name=name, value=value, inline=False)
    return embed, lines != reply.footer or any(cut for _, cut in parts)


def first_section(embed: discord.Embed) -> str:
    """The text of an embed's first section, without its escapes."""
    values = []
    for at, field in enumerate(embed.fields):
        if at and field.name not in (_CONTINUED, ""):
            break
        values.append(field.value or "")
    return re.sub(r"\\(.)", r"\1", "\n".join(values))
