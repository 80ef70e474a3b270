CREATE TABLE "bulletins" (
	"room_id" text NOT NULL,
	"seq" integer NOT NULL,
	"referee" text NOT NULL,
	"bulletin" json NOT NULL,
	CONSTRAINT "bulletins_room_id_pk" PRIMARY KEY("room_id")
);
--> statement-breakpoint
ALTER TABLE "bulletins" ADD CONSTRAINT "bulletins_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;