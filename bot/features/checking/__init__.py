"""Is my program right? The pupil runs it, and the product marks its answers. No pupil's code ever runs here."""
