"""An exercise on paper for each pupil, and the teacher's key."""
