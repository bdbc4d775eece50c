"""A different exercise on paper for each pupil, and the key."""
