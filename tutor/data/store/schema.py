"""The tables. Step n takes a database from schema version n to n + 1, and a released step never changes."""

_OWNED = "profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE"

# Times are whole seconds since 1970. A profile's id is never used again, so a tab that is
# still open on a deleted profile cannot write into a new one.
MIGRATIONS = (
    (
        "CREATE TABLE profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, chosen INTEGER NOT NULL)",
        "INSERT INTO profiles VALUES (1, '', 1)",
        f"""CREATE TABLE documents ({_OWNED}, kind TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL,
            revision INTEGER NOT NULL, PRIMARY KEY (profile, kind, name))""",
        f"""CREATE TABLE decisions ({_OWNED}, position TEXT NOT NULL, hand TEXT NOT NULL, move INTEGER NOT NULL,
            at INTEGER NOT NULL, source TEXT NOT NULL, game TEXT NOT NULL, ten INTEGER NOT NULL,
            seat TEXT NOT NULL, phase TEXT NOT NULL, theme TEXT NOT NULL, mark TEXT NOT NULL,
            assisted INTEGER NOT NULL, undone INTEGER NOT NULL, for_game INTEGER NOT NULL, loss REAL NOT NULL,
            difference REAL NOT NULL, stderr REAL NOT NULL, action TEXT NOT NULL, reference TEXT NOT NULL,
            best TEXT NOT NULL, against TEXT NOT NULL, policy TEXT NOT NULL, version TEXT NOT NULL,
            record TEXT NOT NULL, PRIMARY KEY (profile, position))""",
        "CREATE INDEX decisions_by_hand ON decisions (profile, hand, move)",
        # These two hold all that the trends read, so that they never load the records.
        """CREATE INDEX decisions_by_time
            ON decisions (profile, at, phase, theme, mark, assisted, undone, for_game, loss, ten)""",
        """CREATE INDEX decisions_by_theme
            ON decisions (profile, theme, at, mark, assisted, undone, for_game, loss, ten)""",
        f"CREATE TABLE undone ({_OWNED}, position TEXT NOT NULL, PRIMARY KEY (profile, position))",
        f"""CREATE TABLE mistakes ({_OWNED}, position TEXT NOT NULL, due INTEGER NOT NULL, card TEXT,
            PRIMARY KEY (profile, position),
            FOREIGN KEY (profile, position) REFERENCES decisions ON DELETE CASCADE)""",
        "CREATE INDEX mistakes_by_due ON mistakes (profile, due)",
        f"""CREATE TABLE hands ({_OWNED}, hand TEXT NOT NULL, at INTEGER NOT NULL, source TEXT NOT NULL,
            title TEXT NOT NULL, seat TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (profile, hand))""",
        "CREATE INDEX hands_by_time ON hands (profile, at)",
        f"""CREATE TABLE exercises ({_OWNED}, kind TEXT NOT NULL, id TEXT NOT NULL, at INTEGER NOT NULL,
            correct INTEGER NOT NULL, detail TEXT NOT NULL)""",
        "CREATE INDEX exercises_by_kind ON exercises (profile, kind, at, correct)",
        f"CREATE TABLE lessons ({_OWNED}, id TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (profile, id))",
    ),
    # Empty in rows from before there was a coach's move: their `best` is the best option found.
    (
        "ALTER TABLE decisions ADD COLUMN coach_rule TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE decisions ADD COLUMN principle TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE decisions ADD COLUMN followed INTEGER",
        "ALTER TABLE decisions ADD COLUMN behind_veteran REAL",
        "CREATE INDEX decisions_before_the_coach ON decisions (profile) WHERE coach_rule = ''",
        "ALTER TABLE hands ADD COLUMN policy TEXT NOT NULL DEFAULT ''",
    ),
)
