"""Buttons and menus. `routing` says how their ids lead to a handler."""

from collections.abc import Sequence
from typing import Any

import discord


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
        custom_id=custom_id, placeholder=placeholder, options=options, min_values=fewest, max_values=most
    )
