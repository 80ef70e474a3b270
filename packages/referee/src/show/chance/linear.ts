/**
 * Solves a square system in place by Gauss-Jordan elimination. Each row is followed by its right-hand sides, which
 * become the answers. An absorbing chain's matrix is diagonally dominant, so no row needs to be swapped.
 */
export function solveInPlace(rows: Float64Array[]): void {
  for (const [column, pivot] of rows.entries()) {
    const scale = pivot[column]!;
    for (let index = column; index < pivot.length; index++) pivot[index]! /= scale;
    for (const row of rows) {
      const factor = row[column]!;
      if (row === pivot || factor === 0) continue;
      for (let index = column; index < pivot.length; index++) row[index]! -= factor * pivot[index]!;
    }
  }
}
