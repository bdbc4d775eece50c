"""`python -m benchmarks [core] [narrow] [untuned] [worst] [terminal] [teaching] [chat]`. Above 1, ours is faster."""

import sys

from benchmarks import chat, core, teaching, terminal, worst

PARTS = {
    "core": core.targets,
    "narrow": core.narrow_tables,
    "untuned": core.untuned,
    "worst": worst.run,
    "terminal": terminal.run,
    "teaching": teaching.run,
    "chat": chat.run,
}

if not set(sys.argv[1:]) <= set(PARTS):
    sys.exit(__doc__)
for name in sys.argv[1:] or PARTS:
    print(f"\n{name}", flush=True)
    PARTS[name]()
