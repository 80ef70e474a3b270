const MEGABYTE = 1_000_000;

/** Size limits of the wire. The referee holds those of the table: names, seats, characters. */
export const LIMITS = {
  /** One socket message or JSON request. */
  messageBytes: MEGABYTE,
  logPage: 500,
  /** The events that come with a snapshot. */
  snapshotPage: 50,
  spectators: 10_000,
  socketsPerSeat: 50,
  /** The tables that one browser's cookies hold. More would not fit in a header that proxies pass. */
  keptTables: 60,
  pictureBytes: 10 * MEGABYTE,
  /** Of the file as sent, all frames together. */
  picturePixels: 64_000_000,
  /** The longer side of a picture as kept. */
  pictureSide: 1600,
  roomPictures: 1000,
  roomPictureBytes: 50 * MEGABYTE,
} as const;
