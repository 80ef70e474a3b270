ALTER TABLE "pictures" ADD COLUMN "start" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "pictures" DROP CONSTRAINT "pictures_room_id_id_pk";--> statement-breakpoint
ALTER TABLE "pictures" ADD CONSTRAINT "pictures_room_id_id_start_pk" PRIMARY KEY("room_id","id","start");
