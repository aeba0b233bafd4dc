"""The winnings log: what each player took, at a real table or on the screen.

The page must work with no server, so `web/src/scorepad/` reads and scores logs too. Tests hold
the two equal, and both take the words that they recognise from `vocabulary.json`.
"""
