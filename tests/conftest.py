import os

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

# In each process that a test starts, numpy would start threads that only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
