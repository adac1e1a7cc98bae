import type { Mind, Process, Script } from "../../world/agent";
import type { World } from "../../world/world";
import type { Ground } from "../space/ground";
import type { AgentTrack, Trace } from "../trace/trace";
import type { Part } from "./part";

/** What every run has. `count` is told of each record, and refuses once there are too many. */
export type Surroundings = { world: World; ground: Ground; count: () => void };

/** All that one kind of scenario adds to a run. */
export type Driver = {
  /** What one of the cast does, from the start of the run. */
  script(part: Part, mind: Mind): Script;
  /** A process of hers that hears each message before her script does. */
  listener?(member: number): Process;
  /** Plays on from the end, until all that was asked for is done. False if it cannot be. */
  workOvertime?(): boolean;
  /** The parts of the trace that only this kind has. */
  records?(agents: AgentTrack[]): Partial<Pick<Trace, "incidents" | "duties">>;
};
