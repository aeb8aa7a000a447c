CREATE TABLE "seen_events" (
	"player_id" text PRIMARY KEY NOT NULL,
	"event_ids" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "daily_runs" ADD COLUMN "character_id" bigint;--> statement-breakpoint
ALTER TABLE "daily_runs" ADD COLUMN "streak" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "daily_runs" ADD COLUMN "is_honoured" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "packed" "bytea";--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "has_bot" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seen_events" ADD CONSTRAINT "seen_events_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "matches_to_pack" ON "matches" USING btree ("id") WHERE "matches"."ended_at" is not null and "matches"."packed" is null;