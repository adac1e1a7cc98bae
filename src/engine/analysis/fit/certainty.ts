// How firmly the data pin down each probability, and where more observing would help most.
import type { Model } from "../../model/model";
import { nodeNames } from "../../model/names";
import type { Origin } from "../../model/origin";
import { procedureAsRun } from "../../model/play/as-run";
import { countOf, exitLists, type NodeId, type ProcedureId, totalWeight } from "../../model/procedure";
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
        const [outOf, total] = [countOf(exits), totalWeight(exits) || 1];
        for (const { to, weight, origin, count = 0 } of exits) {
          const interval = outOf > 0 ? shareInterval(count, outOf) : null;
          const [target, probability] = [names.get(to) ?? "", weight / total];
          probabilities.push({ ...place, to: target, probability, origin, count, outOf, interval });
        }
        if (node.kind !== "decision" || outOf === 0) return [];
        const marginAt = (factor: number) =>
          Math.max(
            ...exits.map(({ count = 0 }) => {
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
