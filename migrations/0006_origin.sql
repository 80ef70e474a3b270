CREATE TABLE "origin" (
	"mark" text PRIMARY KEY NOT NULL
);
