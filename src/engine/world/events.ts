import { Refusal } from "../refusal";
import { formatCount } from "../text";

export const MOST_MOVES_IN_AN_INSTANT = 10_000;

/** Something that will happen. To change what it does, replace `run`. */
export interface WorldEvent {
  readonly name: string;
  readonly atMs: number;
  readonly priority: number;
  run: () => void;
}

export class QueuedEvent implements WorldEvent {
  atMs = 0;
  priority = 0;
  insertion = 0;
  /** How many events led to this one without time passing. */
  generation = 0;
  /** Its place in the heap, or -1 when it is not waiting. */
  index = -1;

  constructor(
    readonly name: string,
    public run: () => void,
  ) {}
}

function precedes(a: QueuedEvent, b: QueuedEvent): boolean {
  if (a.atMs !== b.atMs) return a.atMs < b.atMs;
  return a.priority !== b.priority ? a.priority < b.priority : a.insertion < b.insertion;
}

/**
 * The clock and what is still to happen, ordered by time, then priority (lowest first), then insertion.
 * A heap of our own, because the order must be total and any entry must be removable.
 */
export class EventQueue {
  readonly #heap: QueuedEvent[] = [];
  /** The heap's times again, side by side in memory, since nearly every comparison needs nothing else. */
  #times = new Float64Array(64);
  #insertions = 0;
  #generation = 0;

  constructor(public nowMs: number) {}

  get nextMs(): number {
    return this.#heap.length > 0 ? this.#times[0] : Number.POSITIVE_INFINITY;
  }

  /** Queues the event, or moves it if it is already waiting. It counts as newly inserted either way. */
  put(event: QueuedEvent, afterMs: number, priority: number): void {
    if (!(afterMs >= 0 && afterMs < Number.POSITIVE_INFINITY)) {
      throw new Refusal(`“${event.name}” cannot happen ${afterMs} ms from now.`);
    }
    if (event.index >= 0) this.remove(event);
    if (this.#heap.length === this.#times.length) this.#grow();
    event.atMs = this.nowMs + Math.round(afterMs);
    event.priority = priority;
    event.insertion = this.#insertions++;
    event.generation = event.atMs === this.nowMs ? this.#generation + 1 : 0;
    this.#rise(event, this.#heap.length);
  }

  remove(event: QueuedEvent): void {
    const { index } = event;
    if (index < 0) return;
    event.index = -1;
    const last = this.#heap.pop() as QueuedEvent;
    if (last !== event) this.#rise(last, this.#sinkHole(index));
  }

  pending(): WorldEvent[] {
    return this.#heap.toSorted((a, b) => (precedes(a, b) ? -1 : 1));
  }

  /** Runs every event due now, including those that they add for now. */
  runDue(): void {
    const heap = this.#heap;
    while (heap.length > 0 && this.#times[0] <= this.nowMs) {
      const event = heap[0];
      this.remove(event);
      if (event.generation > MOST_MOVES_IN_AN_INSTANT) throw stuckInAnInstant(event.name);
      this.#generation = event.generation;
      event.run();
    }
    this.#generation = 0;
  }

  #grow(): void {
    const times = new Float64Array(2 * this.#times.length);
    times.set(this.#times);
    this.#times = times;
  }

  /** Moves an empty place down to a leaf, and returns where it ends. */
  #sinkHole(from: number): number {
    const heap = this.#heap;
    const times = this.#times;
    let hole = from;
    for (let child = 2 * hole + 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length) {
        // Branchless: which child is earlier is unpredictable, so a branch would often be mispredicted.
        if (times[child + 1] !== times[child]) child += Number(times[child + 1] < times[child]);
        else if (precedes(heap[child + 1], heap[child])) child++;
      }
      times[hole] = times[child];
      heap[hole] = heap[child];
      heap[hole].index = hole;
      hole = child;
    }
    return hole;
  }

  #rise(event: QueuedEvent, from: number): void {
    const heap = this.#heap;
    const times = this.#times;
    const { atMs } = event;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (atMs > times[parent] || (atMs === times[parent] && !precedes(event, heap[parent]))) break;
      times[hole] = times[parent];
      heap[hole] = heap[parent];
      heap[hole].index = hole;
      hole = parent;
    }
    times[hole] = atMs;
    heap[hole] = event;
    event.index = hole;
  }
}

export function stuckInAnInstant(name: string): Refusal {
  return new Refusal(
    `“${name}” went round ${formatCount(MOST_MOVES_IN_AN_INSTANT)} times without any time passing. Give it a delay.`,
  );
}
