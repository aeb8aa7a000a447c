-- A match's state is rewritten by every move. Left to itself, PostgreSQL would compress it slowly and then store it in
-- a table of its own, as several rows with their index entries.
ALTER TABLE "matches" ALTER COLUMN "state" SET STORAGE MAIN;--> statement-breakpoint
DO $$ BEGIN
  EXECUTE 'ALTER TABLE "matches" ALTER COLUMN "state" SET COMPRESSION lz4, ALTER COLUMN "lineup" SET COMPRESSION lz4';
EXCEPTION WHEN feature_not_supported OR syntax_error THEN
  -- A PostgreSQL before 14, or one built without LZ4, keeps its own method.
  NULL;
END $$;--> statement-breakpoint
-- Lets a version check that matched no row undo the statements that were sent along with it.
CREATE OR REPLACE FUNCTION require_unchanged(matched bigint) RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
  IF matched = 0 THEN RAISE serialization_failure USING MESSAGE = 'changed since it was read'; END IF;
  RETURN true;
END $$;
