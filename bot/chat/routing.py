"""Which function answers a button, a menu or a form.

Each has a `custom_id` of the form `prefix:state`. The state is all that it remembers, so it works after a restart.
It never names a user.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from bot.chat.exchange import Exchange
from bot.wording.errors import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


@dataclass(frozen=True)
class _Route:
    state: re.Pattern[str]
    handler: Callable[..., Awaitable[None]]
    anyone: bool
    in_place: bool


_ROUTES: dict[str, _Route] = {}


def route(prefix: str, state: str, *, anyone: bool = False, in_place: bool = False) -> Callable[[Handler], Handler]:
    """Declare the handler of a prefix. It gets the exchange, then the groups of the `state` pattern.

    Only whoever ran the command may press, unless `anyone`. With `in_place`, the answer replaces the message.
    """

    def declare(handler: Handler) -> Handler:
        assert prefix not in _ROUTES, f"two handlers for {prefix}"
        _ROUTES[prefix] = _Route(re.compile(state), handler, anyone, in_place)
        return handler

    return declare


async def follow(exchange: Exchange, custom_id: str) -> None:
    prefix, _, state = custom_id.partition(":")
    found = _ROUTES.get(prefix)
    parts = found and found.state.fullmatch(state)
    if not found or not parts or not exchange.message.flags.components_v2:  # no other message can be read back
        raise Refusal("unknown_button")
    if not found.anyone and not exchange.is_author:
        raise Refusal("not_yours")
    if found.in_place:
        await exchange.take_over()
    await found.handler(exchange, *parts.groups())
