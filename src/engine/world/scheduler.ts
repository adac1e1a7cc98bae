import type { Action, AgentDefinition, Mind, Percept, Process } from "./agent";
import { type EventQueue, QueuedEvent } from "./events";
import type { Speaker } from "./references";

/** The kernel's record of an agent. */
export type Agent = Speaker & {
  mind: Mind;
  bandwidth: number;
  /** How many signals reached it in the instant `heardAtMs`. */
  heard: number;
  heardAtMs: number;
  notice: AgentDefinition["notice"];
  strands: Strand[];
};

/** The kernel's record of one of an agent's processes. */
export type Strand = {
  agent: Agent;
  process: Process;
  order: number;
  inbox: Percept[] | undefined;
  committed: readonly Action[];
  timer: QueuedEvent;
  /** Set while it has reasoning to finish in a later cycle. Percepts wait for it. */
  thinking: QueuedEvent | undefined;
};

const TIMER: Percept = Object.freeze({ kind: "timer" });
const NOTHING: readonly never[] = Object.freeze([]);

const byOrder = (a: Strand, b: Strand) => a.order - b.order;

function thinksOn(actions: readonly Action[]): boolean {
  for (let i = 0; i < actions.length; i++) if (actions[i].kind === "think") return true;
  return false;
}

/** Shares time among processes. One with no percept and nothing to think about is never visited. */
export class Scheduler {
  due: Strand[] = [];
  #strands = 0;

  constructor(
    private readonly events: EventQueue,
    private readonly cycleMs: number,
  ) {}

  add(agent: Agent, process: Process): void {
    const strand: Strand = {
      agent,
      process,
      order: this.#strands++,
      inbox: [],
      committed: NOTHING,
      timer: new QueuedEvent(agent.body.name, () => this.deliver(strand, TIMER)),
      thinking: undefined,
    };
    agent.strands.push(strand);
    this.due.push(strand);
  }

  deliver(strand: Strand, percept: Percept): void {
    if (strand.inbox) strand.inbox.push(percept);
    else {
      strand.inbox = [percept];
      // Most rounds wake one process, and pushing on to an empty array makes V8 allocate 17 slots.
      if (this.due.length === 0) this.due = [strand];
      else this.due.push(strand);
    }
  }

  setTimer({ timer }: Strand, ms: number): void {
    if (ms === Number.POSITIVE_INFINITY) this.events.remove(timer);
    else this.events.put(timer, ms, 0);
  }

  /** Lets every process that is due commit its actions, and returns them in the order that they were added. */
  wakeDue(): Strand[] {
    const woken = this.due;
    this.due = [];
    // Two due at once is common (one releases what the other awaits), and swapping them is faster than `sort`.
    if (woken.length > 2) woken.sort(byOrder);
    else if (woken.length === 2 && woken[0].order > woken[1].order) woken.reverse();
    for (let i = 0; i < woken.length; i++) this.#wake(woken[i]);
    return woken;
  }

  #wake(strand: Strand): void {
    const { process, agent, inbox = NOTHING } = strand;
    strand.inbox = undefined;
    let actions = process.wake(inbox, agent.mind);
    strand.committed = actions;
    for (let steps = 1; thinksOn(actions); steps++) {
      if (steps >= (process.slice ?? 1)) {
        // With an inbox already open, percepts gather there without making it due.
        strand.inbox = [];
        strand.thinking ??= new QueuedEvent(agent.body.name, () => this.due.push(strand));
        this.events.put(strand.thinking, this.cycleMs, 0);
        return;
      }
      actions = process.wake(NOTHING, agent.mind);
      strand.committed = [...strand.committed, ...actions];
    }
  }
}
