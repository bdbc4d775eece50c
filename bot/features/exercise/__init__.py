"""The pupil predicts: a few rows and a newcomer, to be classified on paper."""
