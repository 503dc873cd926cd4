"""The compiled heart of the engine: meld, duties in play, scoring and Standard each have their one home here.

Rules arrive as data (`layout.RULES`), so one compilation serves every game and house rule.
"""
