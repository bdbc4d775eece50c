"""`python -m benchmarks [core] [untuned] [terminal] [chat]`. A ratio above 1 means that ours is faster."""

import sys

from benchmarks import chat, core, terminal

PARTS = {"core": core.targets, "untuned": core.untuned, "terminal": terminal.run, "chat": chat.run}

if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(__doc__)
for name in sys.argv[1:] or PARTS:
    print(f"\n{name}", flush=True)
    PARTS[name]()
