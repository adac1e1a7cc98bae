// How firmly the data pin down each probability, and where more observing would help most.

import { shareOf } from "../../model/edit/shares";
import { countsIn } from "../../model/evidence";
import type { Model } from "../../model/model";
import { nodeNames } from "../../model/names";
import type { Origin } from "../../model/origin";
import { procedureAsRun } from "../../model/play/as-run";
import { exitLists, listIdsOf, type NodeId, type ProcedureId } from "../../model/procedure";
import { whenText } from "../../model/sentences";
import { shareInterval } from "../../stats/summary";

/** A rule needs more observations while one of its intervals reaches further than this either way. */
export const WANTED_MARGIN = 0.15;

type ListLocation = { procedure: ProcedureId; node: NodeId; from: string; rule: string | null };

/** `probability` is the share that runs give. `interval` is Wilson's 95% one for the observed share, and null where nothing was counted. */
export type Probability = ListLocation & {
  to: string;
  probability: number;
  origin: Origin;
  count: number;
  outOf: number;
  interval: [low: number, high: number] | null;
};

/** A decision point's least certain rule. `moreObservations` supposes that they resemble those so far. */
export type Shortage = ListLocation & { moves: number; margin: number; moreObservations: number };

export type Certainty = { probabilities: Probability[]; needMoreObservations: Shortage[] };

export function certaintyOf(model: Model): Certainty {
  const probabilities: Probability[] = [];
  const shortages: Shortage[] = [];
  for (const procedure of model.procedures.map((each) => procedureAsRun(model, each))) {
    const names = nodeNames(model, procedure);
    for (const node of procedure.nodes) {
      const ofNode = exitLists(node).flatMap((exits, list) => {
        const rules = node.kind === "decision" ? node.rules : [];
        const rule = rules[list] ? whenText(model, rules[list].when) : rules.length > 0 ? "Otherwise" : null;
        const place = { procedure: procedure.id, node: node.id, from: names.get(node.id) ?? "", rule };
        const { counts, outOf } = countsIn(model, procedure, listIdsOf(node)[list], exits);
        for (const [at, exit] of exits.entries()) {
          const count = counts[at];
          const interval = outOf > 0 ? shareInterval(count, outOf) : null;
          const [to, probability] = [names.get(exit.to) ?? "", shareOf(exits, exit)];
          probabilities.push({ ...place, to, probability, origin: exit.origin, count, outOf, interval });
        }
        if (node.kind !== "decision" || outOf === 0) return [];
        const marginAt = (factor: number) =>
          Math.max(
            ...counts.map((count) => {
              const [low, high] = shareInterval(factor * count, factor * outOf);
              return Math.max(high - count / outOf, count / outOf - low);
            }),
          );
        let factor = 1;
        while (marginAt(factor) > WANTED_MARGIN) factor *= 1.05;
        const more = (factor - 1) * (model.mining?.training.observations ?? 0);
        const moreObservations = Number(Math.ceil(more).toPrecision(2));
        return factor > 1 ? { ...place, moves: outOf, margin: marginAt(1), moreObservations } : [];
      });
      shortages.push(...ofNode.sort((a, b) => b.margin - a.margin).slice(0, 1));
    }
  }
  return { probabilities, needMoreObservations: shortages.sort((a, b) => b.margin - a.margin) };
}
