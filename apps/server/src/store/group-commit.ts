interface Waiting<Row> {
  row: Row;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/**
 * Stores the rows that all rooms have waiting in one statement. A room waits for its row, so it has at most one
 * in a batch. `insert` gives the rooms whose rows went in.
 */
export function groupCommit<Row extends { roomId: string }>(
  insert: (rows: Row[]) => Promise<string[]>,
): (row: Row) => Promise<boolean> {
  let waiting: Waiting<Row>[] = [];
  let busy = false;

  async function store(batch: Waiting<Row>[]): Promise<void> {
    try {
      const stored = new Set(await insert(batch.map(({ row }) => row)));
      for (const { row, resolve } of batch) resolve(stored.has(row.roomId));
    } catch (error) {
      // Singly, so that one room's bad row does not fail the others.
      if (batch.length > 1) await Promise.all(batch.map((one) => store([one])));
      else batch[0]?.reject(error);
    }
  }

  async function flush(): Promise<void> {
    // In one order on every node, so that two batches cannot deadlock.
    const batch = waiting.sort((a, b) => (a.row.roomId < b.row.roomId ? -1 : 1));
    waiting = [];
    await store(batch);
    busy = false;
    schedule();
  }

  function schedule(): void {
    if (busy || waiting.length === 0) return;
    busy = true;
    setImmediate(flush);
  }

  return (row) =>
    new Promise((resolve, reject) => {
      waiting.push({ row, resolve, reject });
      schedule();
    });
}
