"""A site's edits to the word list, its players' suggestions, and the list that results."""
