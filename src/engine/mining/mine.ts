import type { Log } from "../log/log";
import type { MiningSettings, Training } from "../model/mining-record";
import type { Model, ModelContent } from "../model/model";
import { type Corpus, corpusOf } from "./corpus";
import { mineMagic } from "./magic";
import { prune } from "./prune";
import { mineTasks } from "./tasks";
import { tripleOf, triplesOf } from "./triples";

const MOST_TRIPLES_KEPT = 10_000;

function trainingOf(corpus: Corpus): Training {
  const counts = triplesOf(corpus);
  const totals = {
    observations: corpus.members.length,
    steps: corpus.tasks.length,
    fingerprint: corpus.fingerprint,
  };
  if (counts.size > MOST_TRIPLES_KEPT) return totals;
  return {
    ...totals,
    triples: [...counts].sort(([a], [b]) => a - b).map(([key, count]) => [...tripleOf(key), count]),
  };
}

export function mine(log: Log, settings: MiningSettings): Model {
  const corpus = corpusOf(log);
  const structure = mineMagic(corpus, settings.maxCycle);
  const procedures = structure.procedures.map((procedure) => prune(procedure, settings.pruneBelow));
  const base: ModelContent = { tasks: mineTasks(corpus), ...structure, procedures };
  return {
    id: "model",
    name: "All observations",
    ...base,
    mining: { settings, training: trainingOf(corpus), base },
  };
}
