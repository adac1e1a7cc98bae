// Where the measures and the tasks that are played pass each other by.
import type { Model } from "../../model/model";
import { minedNameOf } from "../../model/task";
import { standardName } from "../../protocol/bound";
import { guessHandRoles } from "../../protocol/hands";
import { NO_PROTOCOL } from "../../protocol/protocol";
import { hasTrigger } from "../../protocol/standard";
import { isNamed, type Vocabulary, vocabularyOfModel } from "../../protocol/vocabulary";
import { withTasks } from "../../simulation/changes/changed-model";
import { newTasksOf } from "../../simulation/changes/plan-nudges";
import { modelsIn, shiftOf } from "../../simulation/scenario/scenario";
import { givesMedication } from "../../site/poses";
import { isAboutMedication } from "../../site/staging";
import { quoted } from "../../text";
import { notice, type Problem } from "./problems";
import type { Known } from "./study";

/** Hand rub and soap are one kind of work. */
const kindOf = (name: string) => guessHandRoles(name)[0].replace("soap", "rub");

/** The tasks of every model that is played, with those that the scenarios' changes add. */
export function vocabularyPlayed({
  scenarios,
  models,
  protocol = NO_PROTOCOL,
}: Omit<Known, "sites">): Vocabulary {
  const changes = scenarios.flatMap((scenario) => scenario.changes ?? []);
  return modelsIn(scenarios, models).flatMap((model) =>
    vocabularyOfModel(withTasks(model, newTasksOf(model, changes, protocol))),
  );
}

/** Standards with a side that no model has a task for, which therefore always hold, never do, or never apply. */
export function emptyStandards(known: Known): Problem[] {
  const [{ protocol = NO_PROTOCOL }, vocabulary] = [known, vocabularyPlayed(known)];
  return protocol.standards.flatMap((standard) =>
    [standard.tasks, hasTrigger(standard.kind) ? standard.of : []]
      .filter((names) => names.length > 0 && !vocabulary.some((term) => isNamed(term, names)))
      .map((names) =>
        notice(
          `The standard ‘${standardName(standard, vocabulary)}’ names ${quoted(names, "or")}, which no scenario does.`,
        ),
      ),
  );
}

export function unheededTasks({ scenarios, models, protocol = NO_PROTOCOL }: Known): Problem[] {
  const added = ({ tasks, mining }: Model) =>
    mining ? tasks.filter(({ id, opens }) => !opens && minedNameOf(id) === undefined) : [];
  const tasks = scenarios.flatMap((scenario) =>
    modelsIn([scenario], models).flatMap((model) => [
      ...added(model),
      ...newTasksOf(model, scenario.changes ?? [], protocol),
    ]),
  );
  const doses = scenarios.flatMap((scenario) => shiftOf(scenario)?.medicationTasks ?? []);
  return [...new Map(tasks.map((task) => [task.name, task])).values()].flatMap(
    ({ id, name, staging }): Problem[] => {
      const { standards } = protocol;
      const isCounted = standards.some(({ tasks: own, of }) => [...own, ...of].includes(name));
      const isTelling = kindOf(name) !== "other" && kindOf(name) !== "nothing";
      const alike = standards.filter(
        (each) =>
          isTelling && !each.tasks.includes(name) && each.tasks.some((task) => kindOf(task) === kindOf(name)),
      );
      const problems: Problem[] = [];
      if (standards.length > 0 && !isCounted)
        problems.push({
          ...notice(`“${name}” is a new task, and no standard counts it.`),
          unheeded: { task: name, standards: alike.map((each) => each.id) },
        });
      const isGuessed = protocol.hands && !Object.values(protocol.hands).flat().includes(name);
      if (isGuessed && ["patient", "aseptic"].includes(kindOf(name)))
        problems.push(
          notice(
            `From its name, “${name}” is taken to touch the patient. If it does not, say so under What to measure, in Five moments.`,
          ),
        );
      if (doses.length > 0 && !doses.includes(id) && isAboutMedication(name) && givesMedication(staging.pose))
        problems.push(notice(`“${name}” is a new task, and does not count as giving medication.`));
      return problems;
    },
  );
}
