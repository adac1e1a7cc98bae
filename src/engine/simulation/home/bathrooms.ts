// One at a time in a bathroom, and a line outside its door.
import { appendTo, memoised } from "../../maps";
import { baseOf } from "../../site/seats";
import { roomAt, type Site } from "../../site/site";
import type { Spot } from "../../site/spots";

type Waiter = { member: number; goIn(): void };

const locksOf = memoised((site: Site) =>
  memoised((spot: Spot) => {
    const { at, place, piece } = baseOf(spot);
    const room = roomAt(site, at);
    const isPrivate = place === "toilet" || place === "shower";
    return { lock: room?.kind === "bathroom" ? room.id : isPrivate ? piece : undefined };
  }),
);

export class Bathrooms {
  readonly #holders = new Map<string, number>();
  readonly #lines = new Map<string, Waiter[]>();

  readonly #locks: ReturnType<typeof locksOf>;

  constructor(site: Site) {
    this.#locks = locksOf(site);
  }

  /** What someone at the spot has to herself: its bathroom, or a toilet or a shower that is in none. */
  lockOf(spot: Spot): string | undefined {
    return this.#locks(spot).lock;
  }

  holderOf(spot: Spot): number | undefined {
    const lock = this.lockOf(spot);
    return lock === undefined ? undefined : this.#holders.get(lock);
  }

  isFree(spot: Spot, member: number): boolean {
    return (this.holderOf(spot) ?? member) === member;
  }

  /** It is hers from setting off for it. Returns false if it is another's. */
  take(spot: Spot, member: number): boolean {
    const [lock, isFree] = [this.lockOf(spot), this.isFree(spot, member)];
    if (lock !== undefined && isFree) this.#holders.set(lock, member);
    return isFree;
  }

  /** Joins the line for a spot that is another's. Returns the way to leave it. */
  waitFor(spot: Spot, waiter: Waiter): () => void {
    const lock = this.lockOf(spot) as string;
    appendTo(this.#lines, lock, waiter);
    return () => this.#lines.set(lock, this.#lines.get(lock)?.filter((other) => other !== waiter) ?? []);
  }

  /** She has come from one spot to another. A bathroom that she has left goes to the first in its line. */
  moved(member: number, from: Spot, to: Spot): void {
    const lock = this.lockOf(from);
    if (lock === undefined || lock === this.lockOf(to) || this.#holders.get(lock) !== member) return;
    const next = this.#lines.get(lock)?.shift();
    if (next) this.#holders.set(lock, next.member);
    else this.#holders.delete(lock);
    next?.goIn();
  }
}
