"""Reviews of Ordkamp on a running site: their queue, their threads and their store."""
