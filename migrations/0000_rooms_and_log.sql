CREATE TABLE "commands" (
	"room_id" text NOT NULL,
	"seq" integer NOT NULL,
	"id" uuid NOT NULL,
	"sender" text,
	"landmark" boolean NOT NULL,
	"entries" json NOT NULL,
	CONSTRAINT "commands_room_id_seq_pk" PRIMARY KEY("room_id","seq")
);
--> statement-breakpoint
CREATE TABLE "pictures" (
	"room_id" text NOT NULL,
	"id" text NOT NULL,
	"webp" "bytea" NOT NULL,
	CONSTRAINT "pictures_room_id_id_pk" PRIMARY KEY("room_id","id")
);
--> statement-breakpoint
CREATE TABLE "rooms" (
	"id" text PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	"practice" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "snapshots" (
	"room_id" text NOT NULL,
	"seq" integer NOT NULL,
	"referee" text NOT NULL,
	"state" json NOT NULL,
	CONSTRAINT "snapshots_room_id_pk" PRIMARY KEY("room_id")
);
--> statement-breakpoint
ALTER TABLE "commands" ADD CONSTRAINT "commands_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pictures" ADD CONSTRAINT "pictures_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "commands_id" ON "commands" USING btree ("id","room_id");--> statement-breakpoint
CREATE INDEX "commands_landmarks" ON "commands" USING btree ("room_id","seq") WHERE landmark;