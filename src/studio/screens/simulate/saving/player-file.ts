// One HTML file that plays a run offline: the built player, with the run in it.
import { NO_WAIT } from "../../../../engine/model/assumed-timing";
import type { Model } from "../../../../engine/model/model";
import type { ValueHolders } from "../../../../engine/project/document/column-values";
import { carriedBy, heldByRun } from "../../../../engine/project/people/carried";
import { Refusal } from "../../../../engine/refusal";
import type { RunResult } from "../../../../workers/simulation";
import { colouredTasks } from "../../../controls/task-colour";
import { graphViewOf, useEditor } from "../../../state/project/editor-state";
import { drawingOf } from "../../../views/graph/drawing/drawing";
import { layoutFor, layoutName } from "../../../views/graph/layout/layout-memory";
import { played as measured, played as playedInWorker } from "../../../views/graph/use-transitions";
import { PLACEHOLDER, type PlayerData, packed } from "../../../views/run/player-data";

/**
 * What the player reads of a model: not what it was mined from, its notes, or any distribution or table, since those
 * may list observed values.
 */
function forShow({ id, name, tasks, inputs, procedures, routine }: Model): Model {
  return {
    id,
    name,
    tasks: tasks.map((task) => ({ ...task, duration: NO_WAIT, wait: NO_WAIT })),
    inputs: inputs.map((input) => ({ ...input, source: { kind: "observed" } })),
    inputTables: [],
    procedures: procedures.map((procedure) => ({
      ...procedure,
      nodes: procedure.nodes.map((node) => ({ ...node, note: undefined })),
    })),
    routine: routine && {
      longestStays: routine.longestStays,
      behaviours: routine.behaviours.map(({ id, name, priority, mainTask, isSleep, origin }) => ({
        ...{ id, name, priority, mainTask, isSleep, origin },
        trigger: { kind: "scheduled", slots: [] },
      })),
    },
  };
}

async function graphsOf({ resolved: { models }, trace }: RunResult): Promise<PlayerData["graphs"]> {
  const graphs: PlayerData["graphs"] = new Map();
  for (const model of new Set(models)) {
    await measured(model);
    await playedInWorker(model);
    const agents = trace.agents.filter((_, member) => models[member] === model);
    const played = new Set(agents.flatMap(({ nodes }) => nodes.map(({ procedure }) => procedure)));
    for (const procedure of model.procedures.filter(({ id }, index) => index === 0 || played.has(id))) {
      const drawing = drawingOf(model, procedure, graphViewOf(useEditor.getState()));
      const { layout } = await layoutFor(drawing, layoutName({ model, procedure }));
      const nodes = drawing.nodes.map((node) => ({ ...node, note: undefined }));
      graphs.set(JSON.stringify([model.id, procedure.id]), {
        drawing: { ...drawing, nodes, closed: undefined },
        layout,
      });
    }
  }
  return graphs;
}

/** `held` is what went into the file. */
export async function playerFile(
  about: Omit<PlayerData, "graphs" | "colours" | "carried">,
  taskColumn: string,
): Promise<{ file: Blob; held: ValueHolders }> {
  const [before, after] = (await (await fetch("./player.html")).text()).split(`>${PLACEHOLDER}<`);
  if (after === undefined)
    throw new Refusal("The player is missing from this copy of Understudy. Run npm run build.");
  const { scenario, site, models, conduct } = about.run.resolved;
  const shown = new Map([...new Set(models)].map((model) => [model, forShow(model)]));
  const resolved = {
    scenario,
    site: { id: site.id, name: site.name, rooms: site.rooms, walls: site.walls, furniture: site.furniture },
    models: models.map((model) => shown.get(model) as Model),
    conduct: conduct?.map(({ protocol }) => ({ protocol, nudges: [] })),
  };
  const held = { ...heldByRun(models, about.run.trace, forShow), scenarios: [scenario] };
  const data = await packed({
    ...about,
    carried: carriedBy(held, taskColumn),
    run: { ...about.run, resolved },
    graphs: await graphsOf(about.run),
    colours: colouredTasks(),
  });
  return { file: new Blob([before, ">", data, "<", after], { type: "text/html" }), held };
}
