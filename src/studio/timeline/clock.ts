const DAY_MS = 86_400_000;

/** "08:14:05", and from the run's second day on "Day 3, 08:14:05". */
export function formatClock(atMs: number, runStartMs: number): string {
  const day = Math.floor(atMs / DAY_MS) - Math.floor(runStartMs / DAY_MS) + 1;
  const time = new Date(atMs).toISOString().slice(-13, -5);
  return day > 1 ? `Day ${day}, ${time}` : time;
}
