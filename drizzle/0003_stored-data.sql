SELECT 1;--> statement-breakpoint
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
