export {
  Api,
  type ApiOptions,
  type Call,
  type DownloadName,
  type DownloadQuery,
  type Result,
  type RoomKey,
} from './api';
export { Connection } from './connection';
export type { ConnectionOptions, Listeners, NewCommand, Status, TableState } from './connection';
