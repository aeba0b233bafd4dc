"""From database 1 to database 6. Entry n takes version n + 1 to the next."""

STEPS = [
    [
        """CREATE TABLE mixes (
            household INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
            name TEXT NOT NULL,
            edition TEXT NOT NULL,
            options TEXT NOT NULL,
            PRIMARY KEY (household, name)) WITHOUT ROWID""",
        """CREATE TABLE solo_games (
            table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
            level INTEGER NOT NULL,
            money INTEGER NOT NULL) WITHOUT ROWID""",
    ],
    [
        """CREATE TABLE logs (
            id TEXT NOT NULL UNIQUE,
            household INTEGER NOT NULL REFERENCES households,
            table_id TEXT UNIQUE REFERENCES tables ON DELETE CASCADE,
            edit_key TEXT NOT NULL,
            view_key TEXT NOT NULL,
            version INTEGER NOT NULL,
            summary TEXT NOT NULL)""",
        "CREATE INDEX logs_by_household ON logs (household)",
        """CREATE TABLE marks (
            log TEXT NOT NULL REFERENCES logs (id) ON DELETE CASCADE,
            id TEXT NOT NULL,
            at INTEGER NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (log, id)) WITHOUT ROWID""",
        "CREATE TABLE deleted_logs (id TEXT PRIMARY KEY) WITHOUT ROWID",
        """CREATE TABLE unlogged_tables (
            table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE) WITHOUT ROWID""",
        "INSERT INTO unlogged_tables SELECT id FROM tables WHERE winners IS NOT NULL",
    ],
    [
        """CREATE TABLE people (
            household INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
            id TEXT NOT NULL,
            at INTEGER NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (household, id)) WITHOUT ROWID""",
        """CREATE TABLE unlisted_households (
            household INTEGER PRIMARY KEY REFERENCES households ON DELETE CASCADE)""",
        "INSERT INTO unlisted_households SELECT DISTINCT household FROM logs",
        """CREATE TABLE shown_heads (
            log TEXT NOT NULL REFERENCES logs (id) ON DELETE CASCADE,
            version INTEGER NOT NULL,
            at INTEGER NOT NULL,
            head TEXT NOT NULL,
            PRIMARY KEY (log, version)) WITHOUT ROWID""",
        # A summary now ends with its rounds: the last that has an entry, or else the head's.
        """UPDATE logs SET summary = json_insert(summary, '$[#]', (
                SELECT coalesce(
                    max(json_extract(value, '$.round')), max(json_extract(value, '$.rounds')))
                FROM marks WHERE log = logs.id AND json_valid(value)))
            WHERE json_valid(summary)""",
    ],
    [
        """CREATE TABLE solo_results (
            table_id TEXT NOT NULL UNIQUE,
            household INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
            level INTEGER NOT NULL,
            money INTEGER NOT NULL,
            won INTEGER NOT NULL)""",
        "CREATE INDEX solo_results_by_household ON solo_results (household)",
        """INSERT INTO solo_results SELECT id, household, level, money, winners IS NOT '[]'
            FROM tables JOIN solo_games ON table_id = id ORDER BY updated""",
        "DROP TABLE solo_games",
    ],
    [
        # The summaries lie apart, so that a thousand are read without passing over the reviews.
        """CREATE TABLE reviews (
            table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
            review TEXT NOT NULL)""",
        """CREATE TABLE review_summaries (
            table_id TEXT PRIMARY KEY REFERENCES reviews ON DELETE CASCADE,
            summary TEXT NOT NULL) WITHOUT ROWID""",
        """CREATE TABLE practice (
            household INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
            id TEXT NOT NULL,
            at INTEGER NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (household, id)) WITHOUT ROWID""",
    ],
]
