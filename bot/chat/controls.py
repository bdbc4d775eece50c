"""Buttons and menus. `routing` says how their ids lead to a handler."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui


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
