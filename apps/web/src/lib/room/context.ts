import { createContext } from 'svelte';
import type { Room } from './room.svelte';

export const [getRoom, setRoom, hasRoom] = createContext<Room>();
