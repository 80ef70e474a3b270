CREATE TABLE "discord_seats" (
	"room_id" text NOT NULL,
	"seat_id" text NOT NULL,
	"user_id" text,
	"due" boolean DEFAULT false NOT NULL,
	CONSTRAINT "discord_seats_room_id_seat_id_pk" PRIMARY KEY("room_id","seat_id")
);
--> statement-breakpoint
CREATE TABLE "webhooks" (
	"room_id" text NOT NULL,
	"address" text NOT NULL,
	"thread_id" text,
	"status" text NOT NULL,
	"topics" json NOT NULL,
	"language" text NOT NULL,
	"watch_origin" text,
	CONSTRAINT "webhooks_room_id_pk" PRIMARY KEY("room_id")
);
--> statement-breakpoint
ALTER TABLE "discord_seats" ADD CONSTRAINT "discord_seats_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;