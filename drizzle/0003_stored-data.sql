-- Titles become ids. Words that both an item and an achievement give are the item's for a character that found it.
WITH known (words, id) AS (VALUES
  ('the Champion', 'tournament:champion'), ('the Strained', 'item:colander-crown'),
  ('the Unmourned', 'item:banshees-veil'), ('the Unburnt', 'item:wyrmscale-mantle'),
  ('the Starclad', 'item:starcloth-robe'), ('the Foretold', 'item:butter-knife-of-destiny'),
  ('the Conkeror', 'item:undefeated-conker'), ('the Dry', 'item:saints-umbrella'),
  ('the Lamplighter', 'item:keepers-coat'), ('the Punctual', 'item:golden-hard-hat'),
  ('the Undaunted', 'item:summit-axe'), ('the Content', 'item:plain-wooden-cup'),
  ('the Silver-Tongued', 'item:sirens-comb'), ('the Fortunate', 'item:the-first-die'),
  ('the Well-Seasoned', 'item:cast-iron-skillet'), ('the Tidecaller', 'item:undertow'),
  ('the Dawnbringer', 'item:dawnbreaker'), ('the Unanswered', 'item:the-last-word'),
  ('the Blooded', 'achievement:first-blood'), ('the Wary', 'achievement:braced'),
  ('the Diligent', 'achievement:trained'), ('the Lucky', 'achievement:good-odds'),
  ('the Well-Supplied', 'achievement:customer'), ('the Delver', 'achievement:delver'),
  ('the Adaptable', 'achievement:tinkerer'), ('the Practised', 'achievement:sparring'),
  ('the Bold', 'achievement:gauntlet'), ('the Loyal', 'achievement:fellowship'),
  ('Giantsbane', 'achievement:giant-killer'), ('the Promising', 'achievement:level-5'),
  ('the Punctual', 'achievement:daily'), ('the Cunning', 'achievement:one-two'),
  ('the Contender', 'achievement:ranked'), ('the Stubborn', 'achievement:close-call'),
  ('the Hopeful', 'achievement:entrant'), ('the Naturalist', 'achievement:naturalist'),
  ('the Keen', 'achievement:sharp'), ('the Many-Faced', 'achievement:many-hats'),
  ('the Relentless', 'achievement:hundred'), ('the Seasoned', 'achievement:level-15'),
  ('the Duellist', 'achievement:duellist'), ('of the Deep Roads', 'achievement:deep-delver'),
  ('the Unbeaten', 'achievement:champion'), ('the Legendary', 'achievement:level-30')
)
UPDATE characters SET
  title = coalesce((
    SELECT id FROM known WHERE words = characters.title
    ORDER BY (id LIKE 'achievement:%') = (characters.titles @> to_jsonb(words)) LIMIT 1
  ), title),
  titles = (
    SELECT coalesce(jsonb_agg(coalesce(id, held) ORDER BY place), '[]')
    FROM jsonb_array_elements_text(characters.titles) WITH ORDINALITY AS own (held, place)
    LEFT JOIN known ON words = held AND id NOT LIKE 'achievement:%'
  )
WHERE title IS NOT NULL OR titles <> '[]';--> statement-breakpoint
-- Search names are folded the rest of the way that searchKey folds them.
DO $$
DECLARE
  ignored text := '[\u034f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u065f\u0670\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]';
BEGIN
  IF current_setting('server_encoding') = 'UTF8' THEN
    UPDATE characters SET search_name = normalize(btrim(translate(
      replace(replace(replace(regexp_replace(normalize(search_name, NFKD), ignored, '', 'g'),
        chr(223), 'ss'), chr(230), 'ae'), chr(339), 'oe'),
      chr(305) || chr(962) || chr(248) || chr(322) || chr(273) || chr(240) || chr(295) || chr(699) || chr(700),
      'i' || chr(963) || 'olddh' || chr(39) || chr(39)
    )), NFC)
    WHERE search_name ~ '[^ -~]';
  END IF;
END $$;--> statement-breakpoint
-- A match's first step holds its whole state, which PostgreSQL's own method would compress slowly.
DO $$ BEGIN
  EXECUTE 'ALTER TABLE "steps" ALTER COLUMN "step" SET COMPRESSION lz4';
EXCEPTION WHEN feature_not_supported OR syntax_error THEN
  NULL;
END $$;--> statement-breakpoint

-- A rated result that moved nothing was not counted. The winner of one that only cost its loser had a forfeit handed to them.
UPDATE duel_results own SET
  season = (SELECT max(number) FROM seasons WHERE guild_id = own.guild_id AND starts_at <= own.at),
  is_counted = own.rating_change <> 0 OR own.result = 'drawn',
  contest = CASE WHEN own.ending IN ('forfeit', 'silence') AND EXISTS (
    SELECT FROM duel_results winner
    WHERE winner.player_id IN (own.player_id, own.opponent_id) AND winner.guild_id = own.guild_id
      AND winner.match_id = own.match_id AND winner.result = 'won' AND winner.rating_change = 0
  ) THEN 'conceded' ELSE 'fought' END
WHERE own.kind = 'rated' AND own.rating_change IS NOT NULL;--> statement-breakpoint
-- Wins over players who are established by now count towards the top tiers.
UPDATE duel_results own SET is_proof = true
FROM (
  SELECT player_id, guild_id FROM duel_results WHERE is_counted AND contest = 'fought'
  GROUP BY player_id, guild_id HAVING count(*) >= 5 AND count(DISTINCT opponent_id) >= 3
) established
WHERE (own.opponent_id, own.guild_id) = (established.player_id, established.guild_id)
  AND own.result = 'won' AND own.is_counted AND own.contest = 'fought';--> statement-breakpoint
-- An open wager that promised "as they are" keeps that promise, and is for nobody above its inviter's level.
UPDATE invitations SET
  is_levelled = is_rated,
  level_cap = CASE WHEN is_open_to_all AND wager > 0 AND NOT is_rated THEN (outfit ->> 'level')::int END;--> statement-breakpoint
-- Release 0.1.0 marked every server that its user was not in, so it was in the rest, and one that is missing has removed it.
UPDATE servers SET has_bot = true WHERE removed_at IS NULL;--> statement-breakpoint
-- A collection begins with what the player's standard characters own.
INSERT INTO collected (player_id, item_id)
SELECT DISTINCT player_id, item_id FROM inventory JOIN characters ON characters.id = character_id
WHERE custom IS NULL;--> statement-breakpoint
