"""The search for the best play of both sides once the bag is empty."""
