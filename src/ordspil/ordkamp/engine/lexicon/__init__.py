"""A word list as a graph and as an anagram index."""
