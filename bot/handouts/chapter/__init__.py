"""The whole chapter, put together from the other handouts and a few pages of its own."""
