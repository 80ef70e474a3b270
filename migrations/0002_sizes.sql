ALTER TABLE "commands" ADD COLUMN "bytes" integer;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "log_bytes" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "picture_bytes" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "counted_seq" integer DEFAULT 0 NOT NULL;