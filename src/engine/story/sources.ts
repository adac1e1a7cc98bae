import type { Log } from "../log/log";
import { getOrInsert } from "../maps";
import { watchOver } from "../monitoring/watch";
import type { Project } from "../project/document/project";
import { isOutOfDate, renamingsOf } from "../project/document/recipe";
import type { Side } from "../project/document/story";
import { knownIn } from "../project/study-of";
import { bound, handsOf } from "../protocol/bound";
import { fiveMoments, touchesPatient } from "../protocol/hands";
import { hasChecks, NO_PROTOCOL, type Protocol } from "../protocol/protocol";
import { vocabularyOfLog, vocabularyOfModel } from "../protocol/vocabulary";
import { Refusal } from "../refusal";
import type { Played } from "../simulation/anchors";
import { resolveScenario } from "../simulation/resolve";
import { playedThrough } from "../simulation/run";
import { modelsIn, type Scenario } from "../simulation/scenario/scenario";
import type { WatchedRun } from "./told";

export const watched = ({ resolved, trace }: Played): WatchedRun => ({
  resolved,
  trace,
  watch: watchOver(resolved, trace),
});

/** Undefined where no task cleans hands, since they were then not watched. */
function guessedProtocol(project: Project, log: Log | undefined): Protocol | undefined {
  const { protocol = NO_PROTOCOL, models, scenarios } = project;
  const vocabulary = log
    ? vocabularyOfLog(log.taskNames, renamingsOf(project))
    : models.flatMap(vocabularyOfModel);
  const hands = handsOf(protocol, vocabulary);
  const flags = bound({ standards: [], hands }, vocabulary).hands;
  const lastTasks = log ? Array.from(log.offsets.subarray(1), (after) => log.tasks[after - 1]) : [];
  // Where most records stop with her hands on the patient, nobody watched what she did afterwards.
  const isCutShort = 2 * lastTasks.filter((task) => touchesPatient(flags, task)).length > lastTasks.length;
  const standards = fiveMoments(hands).filter(({ kind }) => !(isCutShort && kind.startsWith("after")));
  const isAboutHands = standards.length > 0 && hands.rub.length + hands.soap.length > 0;
  return isAboutHands && scenarios[0].kind !== "home" ? { ...protocol, standards } : undefined;
}

/** What a story is told from: the project and, if its files are at hand, its observations. Each run is played once. */
export class Sources {
  readonly known: ReturnType<typeof knownIn>;
  /** The project has no protocol, and is held to the five moments as its tasks' names suggest them. */
  readonly isProtocolGuessed: boolean;
  readonly #runs = new Map<string, WatchedRun>();

  constructor(
    readonly project: Project,
    readonly log?: Log,
  ) {
    const known = knownIn(project);
    const guessed = known.protocol && hasChecks(known.protocol) ? undefined : guessedProtocol(project, log);
    this.isProtocolGuessed = !!guessed;
    // As on Simulate, visits do not lean toward the audit.
    this.known = { ...known, protocol: guessed ?? known.protocol, audited: [] };
  }

  scenario(id: string): Scenario {
    const scenario = this.project.scenarios.find((each) => each.id === id);
    if (!scenario)
      throw new Refusal("Its scenario is no longer in the project. Delete it, or draft the story again.");
    return scenario;
  }

  asPlayed({ scenario: id, group }: Side): Scenario {
    const scenario = this.scenario(id);
    if (!group) return scenario;
    const cast = scenario.cast.map((member) => ({
      ...member,
      inputs: [...(member.inputs ?? []).filter(({ input }) => input !== group.input), group],
    }));
    return { ...scenario, cast };
  }

  run(scenario: Scenario): WatchedRun {
    return getOrInsert(this.#runs, JSON.stringify(scenario), () => {
      const resolved = resolveScenario(this.known, scenario);
      return watched({ resolved, trace: playedThrough(resolved) });
    });
  }

  /** "observed visits", unless they were made up. */
  observed(noun: string): string {
    return `${this.project.synthetic ? "synthetic" : "observed"} ${noun}`;
  }

  cautionAbout(...scenarios: Scenario[]): string | undefined {
    const isStale = modelsIn(scenarios, this.known.models).some((model) =>
      isOutOfDate(model, this.project.logs.at(0)),
    );
    return isStale ? "Out of date: the data have changed since this model was built." : undefined;
  }
}
