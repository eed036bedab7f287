-- The same files migrate SQLite and D1. The remote parser of D1 cuts triggers short unless their
-- keywords are in capitals and they use iif() for choices, and a test holds every migration to that.

CREATE TABLE players (
  id TEXT PRIMARY KEY, -- a hash of the device secret
  nickname TEXT NOT NULL,
  banned INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE INDEX banned_players ON players (id) WHERE banned;

-- The best of one player on one board.
CREATE TABLE entries (
  player TEXT NOT NULL,
  board TEXT NOT NULL, -- such as normal/all/, normal/week/2027-01-04 or daily/today/2027-01-06
  score INTEGER NOT NULL,
  seniority INTEGER NOT NULL, -- minus the microsecond of arrival, so that one descending range is a page
  verified INTEGER NOT NULL,
  PRIMARY KEY (player, board)
) WITHOUT ROWID;

CREATE INDEX entries_by_place ON entries (board, score, seniority, verified);

-- Every run that has counted. It outlives its entries, or deleting them would let an old run count on a new day.
CREATE TABLE runs (
  id TEXT PRIMARY KEY, -- a hash of player, seed and board
  day INTEGER NOT NULL,
  digest TEXT NOT NULL -- of the recording that was last verified, so that sending it again needs no replay
) WITHOUT ROWID;

-- Which run of a daily challenge first had a given series of inputs.
CREATE TABLE steerings (
  id TEXT PRIMARY KEY,
  run TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE recordings (
  id INTEGER PRIMARY KEY, -- minus the seniority of its entries
  player TEXT NOT NULL, -- as well, since rooms write from other processes and can reuse a microsecond
  score INTEGER NOT NULL,
  hidden_until INTEGER NOT NULL,
  size INTEGER NOT NULL,
  data BLOB NOT NULL -- last, so that reading the other columns does not read this
);

CREATE TABLE storage (recording_bytes INTEGER NOT NULL);
INSERT INTO storage VALUES (0);

CREATE TRIGGER recording_added AFTER INSERT ON recordings BEGIN
  UPDATE storage SET recording_bytes = recording_bytes + NEW.size;
END;

CREATE TRIGGER recording_removed AFTER DELETE ON recordings BEGIN
  UPDATE storage SET recording_bytes = recording_bytes - OLD.size;
END;

-- How many entries of a board have each score, each range of 128 scores, and each range of 16,384.
-- A rank adds up at most 127 neighbouring buckets at each level, however many entries there are.
CREATE TABLE counts (
  board TEXT NOT NULL,
  shift INTEGER NOT NULL,
  bucket INTEGER NOT NULL, -- score >> shift
  n INTEGER NOT NULL,
  PRIMARY KEY (board, shift, bucket)
) WITHOUT ROWID;

CREATE VIEW levels (shift, mask) AS VALUES (0, 127), (7, 127), (14, 2147483647);

CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
  INSERT INTO counts SELECT NEW.board, shift, NEW.score >> shift, 1 FROM levels WHERE TRUE
    ON CONFLICT DO UPDATE SET n = n + excluded.n;
END;

-- A recording goes with the entry for its day, since whatever beats that one beats the longer periods too.
CREATE TRIGGER entry_beaten AFTER UPDATE ON entries BEGIN
  INSERT INTO counts
    SELECT OLD.board, shift, OLD.score >> shift, -1 FROM levels WHERE OLD.score >> shift != NEW.score >> shift
    UNION ALL
    SELECT NEW.board, shift, NEW.score >> shift, 1 FROM levels WHERE OLD.score >> shift != NEW.score >> shift
    ON CONFLICT DO UPDATE SET n = n + excluded.n;
  DELETE FROM recordings WHERE id = -OLD.seniority AND player = OLD.player AND instr(OLD.board, '/today/');
END;

CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
  INSERT INTO counts SELECT OLD.board, shift, OLD.score >> shift, -1 FROM levels WHERE TRUE
    ON CONFLICT DO UPDATE SET n = n + excluded.n;
  DELETE FROM recordings WHERE id = -OLD.seniority AND player = OLD.player;
END;

CREATE TRIGGER player_left AFTER DELETE ON players BEGIN
  DELETE FROM entries WHERE player = OLD.id;
END;

CREATE TRIGGER player_banned AFTER UPDATE OF banned ON players WHEN NEW.banned BEGIN
  DELETE FROM entries WHERE player = OLD.id;
END;

-- D1 has no transactions, but one statement is atomic with its triggers. So a score is stored by one insert here.
CREATE VIEW submissions
  (player, nickname, boards, score, seniority, verified, run, day, digest, steering, recording, hidden_until)
  AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE FALSE;

CREATE TRIGGER score_submitted INSTEAD OF INSERT ON submissions BEGIN
  SELECT RAISE(ABORT, 'the player is banned') FROM players WHERE id = NEW.player AND banned;
  SELECT RAISE(ABORT, 'the inputs are copied') FROM steerings WHERE id = NEW.steering AND run != NEW.run;
  SELECT RAISE(ABORT, 'the run counts on another day') FROM runs WHERE id = NEW.run AND day != NEW.day;

  INSERT INTO players (id, nickname) VALUES (NEW.player, NEW.nickname)
    ON CONFLICT DO UPDATE SET nickname = excluded.nickname WHERE nickname != excluded.nickname;
  INSERT INTO runs SELECT NEW.run, NEW.day, NEW.digest WHERE NEW.run != ''
    ON CONFLICT DO UPDATE SET digest = excluded.digest WHERE digest != excluded.digest;
  INSERT INTO steerings SELECT NEW.steering, NEW.run WHERE NEW.steering != ''
    ON CONFLICT DO NOTHING;
  INSERT INTO entries SELECT NEW.player, value, NEW.score, NEW.seniority, NEW.verified FROM json_each(NEW.boards) WHERE TRUE
    ON CONFLICT DO UPDATE SET score = excluded.score, seniority = excluded.seniority, verified = excluded.verified
    WHERE excluded.score > score;
  INSERT INTO recordings SELECT -NEW.seniority, NEW.player, NEW.score, NEW.hidden_until, length(NEW.recording), NEW.recording
    FROM entries
    WHERE player = NEW.player AND board = json_extract(NEW.boards, '$[0]') AND seniority = NEW.seniority
      AND length(NEW.recording) > 0;
END;
