// The observations that `audit` and `groups` put their questions to.
import { type Command, InvalidArgumentError } from "commander";
import { EACH_VALUE, MOST_BANDS } from "../engine/analysis/observed/bands";
import { groupsBy } from "../engine/analysis/observed/groups";
import type { Log } from "../engine/log/log";
import { aliasedLog } from "../engine/log/people/aliased-log";
import { keepObservations } from "../engine/log/select";
import { unmarkedPeople } from "../engine/project/people/mark-people";
import { faultOfStandard, standardName } from "../engine/protocol/bound";
import { NO_PROTOCOL, type Protocol } from "../engine/protocol/protocol";
import { type Vocabulary, vocabularyOfLog } from "../engine/protocol/vocabulary";
import { Refusal } from "../engine/refusal";
import { type Setting, setting } from "./arguments";
import { type LogOptions, withLogOptions } from "./log-options";
import { readProtocol } from "./protocol-file";
import { readLogFiles } from "./read-files";

export type ObservedOptions = LogOptions & {
  by?: string;
  bands?: number;
  where?: Setting[];
  protocol?: string;
  format: "json" | "csv";
};

function bandsIn(text: string): number {
  if (text === "none") return EACH_VALUE;
  const bands = Number(text);
  if (Number.isInteger(bands) && bands >= 2 && bands <= MOST_BANDS) return bands;
  throw new InvalidArgumentError(`Give a whole number from 2 to ${MOST_BANDS}, or none.`);
}

export function withObservedOptions(command: Command): Command {
  return withLogOptions(
    command
      .argument("<files...>")
      .option(
        "--where <column=values>",
        "keep only observations with one of these values; may be repeated",
        setting,
      )
      .option(
        "--bands <count>",
        "how many to divide a number with many values into, or none (default: 2)",
        bandsIn,
      )
      .addOption(
        command.createOption("--format <name>", "how to print it").choices(["json", "csv"]).default("json"),
      ),
  );
}

/** People have aliases, except in the columns that the user asks about by name. */
export async function observedIn(
  paths: string[],
  options: ObservedOptions,
): Promise<{ log: Log; vocabulary: Vocabulary; protocol: Protocol }> {
  const { by, where = [] } = options;
  const inspected = await readLogFiles(paths, options);
  const people = unmarkedPeople(inspected.files).filter(({ column }) => column !== by);
  const [plain, aliased] = [inspected.cleaned.log, aliasedLog(inspected, people)];
  const wanted = where.map(
    ({ name, values }) => new Set(groupsBy(plain, name, values).flatMap(({ observations }) => observations)),
  );
  const log =
    wanted.length > 0 ? keepObservations(aliased, (o) => wanted.every((set) => set.has(o))) : aliased;
  if (log.tasks.length === 0) throw new Refusal("No observation meets every --where.");
  const vocabulary = vocabularyOfLog(log.taskNames);
  const protocol =
    options.protocol === undefined ? NO_PROTOCOL : await readProtocol(options.protocol, plain.taskNames);
  for (const standard of protocol.standards) {
    const fault = faultOfStandard(standard, vocabulary);
    if (fault)
      throw new Refusal(
        `In “${options.protocol}”, the standard ‘${standardName(standard, vocabulary)}’ ${fault}`,
      );
  }
  return { log, vocabulary, protocol };
}
