"""A reply as Discord's components: escaped so that all text shows as typed, and cut to Discord's limits.

There are no embeds, since a user who turns link previews off does not see them.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from discord import ui

from bot.presenting.phone import paragraph_of, shortened_line
from bot.presenting.reply import Picture, Reply, Section

_VALUES_ID = 1000  # of the component that holds a verdict's values; Discord numbers the others from 1
_BUTTONS_A_ROW = 5
_ALT_TEXT = 1024
_LONGEST_ERROR = 1500  # characters, before they are escaped
PICTURE_NAME = "picture.png"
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


def _lines(lines: Iterable[str]) -> str:
    """The arithmetic under a line is set as code. It holds only numbers, so it needs no escape."""
    parts = (line.partition("\n") for line in lines)
    return "\n".join(f"{escape(name)}\n`{arithmetic}`" if arithmetic else escape(name) for name, _, arithmetic in parts)


def _section(section: Section) -> str:
    if section.style == "values":
        return _lines(paragraph_of(section))
    return "\n".join(filter(None, [section.title and f"**{escape(section.title)}**", _lines(section.lines)]))


def _head(reply: Reply) -> list[str]:
    title = reply.title and f"{'###' if reply.colour is None else '##'} {escape(reply.title)}"
    if reply.cautions:
        return [f"{title}\n{_lines(reply.cautions)}".lstrip(), escape(reply.text)]
    return [f"{title}\n{escape(reply.text)}".strip()]


def _foot(reply: Reply) -> str:
    return "\n".join(f"-# {escape(line)}" for line in reply.footer)


def size_of(reply: Reply) -> int:
    text = "".join([*_head(reply), *map(_section, reply.sections), _foot(reply)])
    return len(text.encode("utf-16-le")) // 2  # an emoji may count as two


@dataclass(frozen=True)
class Extras:
    """What a message has beside its text."""

    controls: Sequence[Any] = ()  # buttons and menus, under it
    beside: Sequence[Any] = ()  # a button beside each line of its last section
    picture: Picture | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)
    above: str = ""  # Markdown of our own, such as a mention
    links: Mapping[str, int] = field(default_factory=dict)  # commands to tap, with their ids; for our own text only

    @property
    def rows(self) -> list[list[Any]]:
        menus = [[each] for each in self.controls if isinstance(each, ui.Select)]
        buttons = [each for each in self.controls if not isinstance(each, ui.Select)]
        return menus + [buttons[at : at + _BUTTONS_A_ROW] for at in range(0, len(buttons), _BUTTONS_A_ROW)]

    def uploads(self) -> list[discord.File]:
        files = [discord.File(io.BytesIO(content), name) for name, content in self.files.items()]
        if self.picture:
            files.append(
                discord.File(io.BytesIO(self.picture.png), PICTURE_NAME, description=self.picture.alt_text[:_ALT_TEXT])
            )
        return files


def to_view(reply: Reply, extras: Extras) -> ui.LayoutView:
    """A stopped view, which discord.py does not keep: the client routes every press by its id."""
    view, body = ui.LayoutView(timeout=None), list(_body(reply, extras))
    if extras.above:
        view.add_item(ui.TextDisplay(extras.above))
    for item in body if reply.colour is None else [ui.Container(*body, accent_colour=reply.colour)]:
        view.add_item(item)
    for row in extras.rows:
        view.add_item(ui.ActionRow(*row))
    view.stop()
    return view


def plain_view(text: str) -> ui.LayoutView:
    return to_view(Reply("", shortened_line(text, _LONGEST_ERROR), colour=None), Extras())


def _body(reply: Reply, extras: Extras) -> Iterator[ui.Item[Any]]:
    yield from map(ui.TextDisplay, filter(None, _head(reply)))
    yield from (ui.TextDisplay(_section(each), id=_VALUES_ID) for each in reply.sections if each.style == "values")
    if extras.picture:
        alt_text = extras.picture.alt_text[:_ALT_TEXT]
        yield ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{PICTURE_NAME}", description=alt_text))
    for section in (each for each in reply.sections if each.style == "lines"):
        if extras.beside and section is reply.sections[-1]:
            yield ui.TextDisplay(_section(replace(section, lines=[])))
            for line, accessory in zip(section.lines, extras.beside, strict=True):
                yield ui.Separator()
                yield ui.Section(escape(line), accessory=accessory)
        else:
            yield ui.TextDisplay(_with_links(_section(section), extras.links))
    yield from (ui.File(f"attachment://{name}") for name in extras.files)
    if reply.footer:
        yield ui.TextDisplay(_foot(reply))


def _with_links(text: str, ids: Mapping[str, int]) -> str:
    def link(found: re.Match[str]) -> str:
        name = found[1].replace("\\", "")
        return f"</{name}:{ids[command]}>" if (command := name.split()[0]) in ids else found[0]

    return re.sub(r"/(setup [a-z]+|[a-z\\_]+)", link, text) if ids else text


def values_text(message: discord.Message) -> str | None:
    """The paragraph of a message that holds a verdict's values, without its escapes."""
    found = ui.LayoutView.from_message(message).find_item(_VALUES_ID)
    return re.sub(r"\\(.)", r"\1", found.content) if isinstance(found, ui.TextDisplay) else None


# Buttons, menus and forms. `routing` says how their ids lead to a handler.


def button(
    label: str, custom_id: str, style: discord.ButtonStyle = discord.ButtonStyle.secondary, disabled: bool = False
) -> Any:
    return discord.ui.Button(label=label, custom_id=custom_id, style=style, disabled=disabled)


def menu(
    placeholder: str, custom_id: str, labels: Sequence[str], chosen: Sequence[bool], fewest: int = 1, most: int = 1
) -> Any:
    """What a user picks comes back as places among the labels."""
    options = [
        discord.SelectOption(label=label, value=str(place), default=is_chosen)
        for place, (label, is_chosen) in enumerate(zip(labels, chosen, strict=True))
    ]
    return discord.ui.Select(
        custom_id=custom_id,
        placeholder=placeholder,
        options=options,
        min_values=fewest,
        max_values=most,
        required=fewest > 0,  # Discord refuses a menu that is required and may stay empty
    )


def form(title: str, custom_id: str, label: str, example: str) -> ui.Modal:
    """A form with one short field. It is stopped, like every view, so that discord.py does not keep it."""
    modal = ui.Modal(title=title, custom_id=custom_id)
    modal.add_item(ui.Label(text=label, component=ui.TextInput(custom_id="typed", placeholder=example, max_length=60)))
    modal.stop()
    return modal
