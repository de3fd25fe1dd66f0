"""A few Danish words on what each lemma means."""

from tools.wordlist.explanations.choosing import explanations_text

__all__ = ["explanations_text"]
