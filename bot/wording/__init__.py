"""Words in and out: the catalogues, numbers, what users type, and the one path from an error to a sentence."""
