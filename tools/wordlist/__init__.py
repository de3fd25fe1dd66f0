"""Builds the word list in src/ordspil/words/data. Run: python -m tools.wordlist

`packages` fetches the sources into build/word-sources with npm, pip, apt-get and micromamba.
Without one of those clients, put its file there yourself.

`stavekontrolden` turns the main source into lemmas with their forms, `additions` adds more, and
`validity` decides which count. `known`, `common` and `rude` mark them, and `explanations` explains
them. The model-labelled files in lists/ overrule each step. Another source needs only a reader.
"""
