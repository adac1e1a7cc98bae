// Changing a model, so that all that names its tasks, inputs and behaviours goes on meaning the same thing.

import { dequal } from "dequal";
import { produce } from "immer";
import { isOfAKind } from "../../experiments/study/problems";
import { type Reference, referencesOfScenario, referencesOfStudy } from "../../experiments/study/references";
import { freshIds } from "../../model/edit/editing";
import { withIds } from "../../model/edit/rename-ids";
import { fixableInputs } from "../../model/groups/fixed";
import type { Input } from "../../model/input";
import { inputIdOf } from "../../model/input";
import { heirOf, heirsOf, sourcesOf, sourcesUnder } from "../../model/lineage";
import { followIds } from "../../model/merge/follow-ids";
import { relabelled } from "../../model/merge/relabel";
import type { Model, Renaming } from "../../model/model";
import { isAdded } from "../../model/origin";
import { type TaskId, taskIdOf } from "../../model/task";
import { listsOfTasks, type Protocol } from "../../protocol/protocol";
import { modelsIn, type Scenario, shiftOf } from "../../simulation/scenario/scenario";
import type { Project } from "../document/project";
import { playableModels } from "../document/versions";

/** The models that are played, before and after, and the ids that building again has changed. */
type Change = { before: Model[]; after: Model[]; moved: Map<string, string> };

type Holder = Pick<Scenario, "beforeMerging">;

/** What a reference meant before a merge made it wider. Keeping nothing forgets it. */
type Memory = { meant: string[]; keep(meant: string[]): void };

const distinct = <Item>(items: Item[]) => [...new Set(items)];
const isSameSet = (a: string[], b: string[]) => dequal(new Set(a), new Set(b));

function followTasks({ ids, key }: Reference, { before, after }: Change, holder: Holder): string[] {
  const memory = memoryOf(holder, key);
  const fates = (ids as TaskId[]).map((id) => {
    const whileLost = memoryOf(holder, `${key}, lost ${id}`);
    const sources = distinct(before.flatMap((model) => sourcesOf(model, id)));
    const remembered = memory.meant.filter((source) =>
      before.some((model) => heirOf(model, source as TaskId)?.id === id),
    );
    const known = [remembered, whileLost.meant, sources].find(({ length }) => length > 0);
    const meant = (known ?? [id]) as TaskId[];
    whileLost.keep([]);
    const [heirs, ...others] = after.map((model) => heirsOf(model, meant)).filter(({ length }) => length > 0);
    // Until the models agree on it again it stays as it is, and is a listed problem.
    if (heirs) return { meant, heirs: others.every((other) => isSameSet(other, heirs)) ? heirs : [id] };
    const namesake = after.flatMap(({ tasks }) => tasks).find(({ name }) => taskIdOf(name) === id);
    if (namesake) return { meant: [], heirs: [namesake.id] };
    // An added task's id says nothing once it is deleted. Its name does, and finds it again if it comes back.
    const added = isAdded(id) && before.flatMap(({ tasks }) => tasks).find((task) => task.id === id);
    const lost = added ? taskIdOf(added.name) : id;
    const mined = meant.filter((source) => !isAdded(source));
    memoryOf(holder, `${key}, lost ${lost}`).keep(isSameSet(mined, [lost]) ? [] : mined);
    return { meant: [], heirs: [lost] };
  });
  const heirs = distinct(fates.flatMap((fate) => fate.heirs));
  const meant = distinct(fates.flatMap((fate) => fate.meant));
  const covered = heirs.flatMap((id) => after.flatMap((model) => sourcesOf(model, id as TaskId)));
  memory.keep(isSameSet(meant, covered) ? [] : meant);
  return heirs;
}

function followInput(id: string, { before, after, moved }: Change): string {
  const [was, is] = [before, after].map((models) => models.flatMap(({ inputs }) => inputs));
  const old = was.find((input) => input.id === id);
  const heir =
    is.find((input) => input.id === id) ??
    is.find((input) => input.id === moved.get(id)) ??
    is.find(({ name }) => (old ? name === old.name : inputIdOf(name) === id));
  return heir?.id ?? (old && isAdded(id) ? inputIdOf(old.name) : id);
}

/** A value that an input is fixed at follows the values that were merged on Data, and returns when they are parted. */
function followValue(
  { setting }: Reference,
  input: Input | undefined,
  { logs }: Project,
  memory: Memory,
): void {
  if (!input?.choices || typeof setting?.value !== "string") return;
  const [first, became] = memory.meant;
  const meant = became === setting.value ? first : setting.value;
  const merged = (logs.at(0)?.cleaning ?? []).reduce(
    (value, step) =>
      step.do === "merge-values" && inputIdOf(step.attribute) === input.id && step.values.includes(value)
        ? step.to
        : value,
    meant,
  );
  setting.value = [meant, merged].find((value) => input.choices?.includes(value)) ?? setting.value;
  memory.keep(setting.value === meant ? [] : [meant, setting.value]);
}

function memoryOf(holder: Holder, key: string): Memory {
  const kept = holder.beforeMerging?.find((each) => each.key === key)?.meant ?? [];
  return {
    meant: [...kept],
    keep(meant) {
      if (dequal(meant, [...kept])) return;
      const others = holder.beforeMerging?.filter((each) => each.key !== key) ?? [];
      holder.beforeMerging = meant.length > 0 ? [...others, { key, meant }] : others;
      if (holder.beforeMerging.length === 0) delete holder.beforeMerging;
    },
  };
}

function followAll(project: Project, changed: Project, moved: Map<string, string>): Project {
  const changeIn = (scenarios: Scenario[]): Change => {
    const [before, after] = [project, changed].map((each) => modelsIn(scenarios, playableModels(each)));
    return { before, after, moved };
  };
  const everywhere = changeIn(project.scenarios);

  function follow(reference: Reference, scenario: Scenario, holder: Holder): string[] {
    const { to, ids } = reference;
    if (to === "task") return followTasks(reference, everywhere, holder);
    const memory = memoryOf(holder, reference.key);
    const change = changeIn([scenario]);
    const inputsOf = (models: Model[]) =>
      models.find(({ id }) => id === shiftOf(scenario)?.careModel)?.inputs ?? [];
    if (to === "input") {
      const heirs = distinct(ids.map((id) => followInput(id, change)));
      const input = change.after.flatMap(fixableInputs).find(({ id }) => id === heirs[0]);
      followValue(reference, input, project, memory);
      return heirs;
    }
    if (to === "attribute" && !isOfAKind(scenario, ids[0])) {
      const old = inputsOf(change.before).find(({ name }) => name === ids[0]);
      const input = old && inputsOf(change.after).find(({ id }) => id === followInput(old.id, change));
      followValue(reference, input, project, memory);
      return [input?.name ?? ids[0]];
    }
    const isChanged = change.before.some((model, index) => model !== change.after[index]);
    return to === "behaviour" && isChanged ? ids.map((id) => moved.get(id) ?? id) : ids;
  }

  return produce(changed, ({ scenarios, study }) => {
    const holders = [
      ...scenarios.map(
        (draft, index) => [draft, referencesOfScenario(draft), changed.scenarios[index]] as const,
      ),
      ...(study && scenarios.length > 0
        ? [[study, referencesOfStudy(study), changed.scenarios[0]] as const]
        : []),
    ];
    for (const [holder, references, scenario] of holders) {
      for (const reference of references) {
        const ids = follow(reference, scenario, holder);
        if (!dequal(ids, reference.ids)) reference.set(ids);
      }
    }
  });
}

/** Each model numbers what is added to it by itself, and two different things must not come to share an id. */
function withOwnIds(model: Model, before: Model, project: Project): Model {
  const itemsOf = ({ tasks, inputs }: Model) => [...tasks, ...inputs];
  const others = playableModels(project).flatMap(itemsOf);
  const named = [
    ...project.scenarios.flatMap(referencesOfScenario),
    ...(project.study ? referencesOfStudy(project.study) : []),
  ];
  const clashing = itemsOf(model).filter(
    ({ id, name }) =>
      isAdded(id) &&
      !itemsOf(before).some((old) => old.id === id) &&
      !others.some((other) => other.id === id && other.name === name) &&
      (others.some((other) => other.id === id) || named.some(({ ids }) => ids.includes(id))),
  );
  if (clashing.length === 0) return model;
  const fresh = freshIds([project, model]);
  return withIds(model, new Map(clashing.map(({ id }) => [id, fresh()])));
}

/** A protocol knows a task that the user added only by its name. */
function withAddedTasksRenamed(protocol: Protocol, before: Model, after: Model): Protocol {
  return produce(protocol, (draft) => {
    for (const { id, name } of before.tasks.filter((task) => isAdded(task.id))) {
      const now = after.tasks.find((task) => task.id === id)?.name ?? name;
      for (const list of listsOfTasks(draft)) if (list.includes(name)) list[list.indexOf(name)] = now;
    }
  });
}

/** Earlier releases kept no record of the renamings that a working style was mined under, but its tasks show them. */
function withRecord(style: Model, renamings: Renaming[] = []): Model {
  const { mining } = style;
  const isUnder = (id: TaskId) =>
    !sourcesUnder(id, renamings).includes(id) && sourcesUnder(id, renamings).length > 0;
  return mining?.settings.style && !mining.renamings && mining.base.tasks.some(({ id }) => isUnder(id))
    ? { ...style, mining: { ...mining, renamings } }
    : style;
}

/**
 * Adds `edited`, or puts it in place of the model with its id, however it came about: in the editor, by building
 * again, or by going back to a version. Tasks that it has renamed on Data are renamed in the other models and the
 * versions too.
 */
export function withChangedModel(given: Project, edited: Model): Project {
  if (given.models.includes(edited)) return given;
  const project = {
    ...given,
    models: given.models.map((each) => withRecord(each, given.models[0].mining?.renamings)),
  };
  const before = project.models.find(({ id }) => id === edited.id);
  const model = before ? withOwnIds(edited, before, project) : edited;
  const [was, is] = [(before ?? project.models.at(0))?.mining, model.mining];
  const isRebuilt = was && is && was.base !== is.base;
  const renamings = is?.renamings ?? [];
  const isRenamed = isRebuilt && !dequal(renamings, was.renamings ?? []);
  const models = project.models.map((each) =>
    each === before ? model : isRenamed ? relabelled(each, renamings) : each,
  );
  const versions =
    isRenamed && project.versions?.map((each) => ({ ...each, model: relabelled(each.model, renamings) }));
  const protocol = before && project.protocol && withAddedTasksRenamed(project.protocol, before, model);
  const changed = {
    ...project,
    models: before ? models : [...models, model],
    ...(versions && { versions }),
    ...(protocol && { protocol }),
  };
  return followAll(project, changed, isRebuilt ? followIds(was, is.base, renamings) : new Map());
}
