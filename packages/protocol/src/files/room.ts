export { collectPictures } from './envelope';
export { readRoomFile } from './room-reader';
export type { ImportedRoom } from './room-reader';
export { roomFile } from './room-shape';
export { writeRoomFile } from './room-writer';
export type { RoomSource } from './room-writer';
