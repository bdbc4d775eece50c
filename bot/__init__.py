"""The Sorting Hat: a Discord bot and a terminal command over knn_core."""
