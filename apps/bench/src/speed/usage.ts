import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;

/** Empty for a process or thread that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return '';
  }
}

/** The fields after the command's name, which may hold spaces. */
function statOf(pid: number | string): number[] {
  return read(`${pid}/stat`).replace(/.*\) /s, '').split(' ').map(Number);
}

/** Milliseconds of CPU so far, user and system, of a process with its threads and its children, dead ones too. */
export function cpuOf(pid: number): number {
  const children = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && statOf(name)[1] === pid);
  const tasks = [...readdirSync(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`), ...children];
  const living = tasks.reduce((sum, task) => sum + (parseInt(read(`${task}/schedstat`)) || 0), 0) / 1e6;
  const [user = 0, system = 0] = statOf(pid).slice(13, 15);
  return living + (user + system) * TICK_MS;
}

/** Resident megabytes: now, or at their highest so far. */
export function memoryOf(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return (parseInt(read(`${pid}/status`).split(`${field}:`)[1]!) * 1024) / 1e6;
}
