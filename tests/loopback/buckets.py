"""Rate limits: so many requests in a window of time, told in the headers of each answer."""

import re
import time
from collections.abc import Sequence


class Buckets:
    def __init__(self, limits: Sequence[tuple[str, int, float]]) -> None:
        self.limits = limits
        self._windows: dict[str, tuple[float, int]] = {}  # by the text that a pattern matched: its end, its use

    def take(self, request: str) -> tuple[dict[str, str], float | None]:
        """The headers for "METHOD /path" and, if its bucket is empty, the seconds to wait."""
        now = time.monotonic()
        for number, (pattern, most, seconds) in enumerate(self.limits):
            if bucket := re.match(pattern, request):
                end, used = self._windows.get(bucket[0], (0.0, 0))
                if now >= end:
                    end, used = now + seconds, 0
                self._windows[bucket[0]] = end, used + 1
                left = max(0, most - used - 1)
                facts = {"Bucket": number, "Limit": most, "Remaining": left, "Reset-After": end - now}
                headers = {f"X-RateLimit-{key}": str(value) for key, value in facts.items()}
                return headers, (end - now if used >= most else None)
        return {}, None
