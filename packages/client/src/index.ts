export { Api, type ApiOptions, type Call, type Result, type RoomKey } from './api.ts';
export { Connection } from './connection.ts';
export type { ConnectionOptions, Listeners, NewCommand, Status, TableState } from './connection.ts';
