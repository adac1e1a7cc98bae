// A routine played without a site: what is done when, with no walking and no steps.
import { draw } from "../../stats/distribution";
import { randomStream } from "../../stats/random";
import { drawInputs } from "../draw-inputs";
import type { Model } from "../model";
import { nextStep, startWalk } from "../stepper";
import { Agenda, type Need, type Occurrence } from "./agenda";
import { DAY_MS } from "./calendar";
import type { Routine } from "./routine";

/** A Monday's midnight. */
export const FIRST_DAY_MS = Date.UTC(2024, 0, 1);

/** One time that a behaviour was done, with any interruptions inside it. */
export type Episode = { behaviour: number; startMs: number; endMs: number };

export type SampledEpisode = Episode & { need: Need };

/** In order of start. `model` times the behaviours that take as long as their steps. */
export function sampleDays(
  routine: Routine,
  { days, seed, model }: { days: number; seed: number; model?: Model },
): SampledEpisode[] {
  const agenda = new Agenda(routine, FIRST_DAY_MS, (...keys) => randomStream(seed, ...keys));
  const random = randomStream(seed, "steps");
  const lastMs = FIRST_DAY_MS + days * DAY_MS;
  const episodes: SampledEpisode[] = [];
  let nowMs = FIRST_DAY_MS;

  function stepsMs(behaviour: number): number {
    if (!model) return 1000;
    const inputs = drawInputs(model, random);
    const facts = { input: inputs.get.bind(inputs), clockMinutes: () => (nowMs % DAY_MS) / 60_000 };
    const walk = startWalk(model, routine.behaviours[behaviour].id);
    let ms = 0;
    for (
      let move = nextStep(walk, facts, random);
      move.kind === "task";
      move = nextStep(walk, facts, random)
    ) {
      ms += draw(move.task.wait.ms, random) + draw(move.task.duration.ms, random);
    }
    return Math.max(1000, Math.round(ms));
  }

  function perform(occurrence: Occurrence): void {
    const { need } = occurrence;
    const episode = { behaviour: need.behaviour, startMs: nowMs, endMs: nowMs, need };
    episodes.push(episode);
    for (
      let leftMs = occurrence.lengthMs ?? stepsMs(need.behaviour);
      leftMs > 0 && !occurrence.isGivenUp && nowMs < lastMs + DAY_MS;
    ) {
      const interrupter = agenda.begin(nowMs);
      if (interrupter) perform(interrupter);
      else {
        const ms = Math.min(leftMs, agenda.nextMs - nowMs);
        leftMs -= ms;
        episode.endMs = nowMs += ms;
      }
    }
    agenda.finish(nowMs);
  }

  while (nowMs < lastMs) {
    const occurrence = agenda.begin(nowMs);
    if (occurrence) perform(occurrence);
    else nowMs = agenda.nextMs;
  }
  return episodes.filter(({ startMs, endMs }) => startMs < lastMs && endMs > startMs);
}

/** As a diary would have them: a behaviour that is recorded in pieces stops for each interruption and starts again. */
export function asRecorded<Each extends Episode>({ behaviours }: Routine, episodes: Each[]): Each[] {
  return episodes
    .flatMap((episode, index) => {
      if (!behaviours[episode.behaviour].isRecordedInPieces) return [episode];
      const pieces: Each[] = [];
      let startMs = episode.startMs;
      for (let next = index + 1; episodes[next]?.startMs < episode.endMs; next++) {
        if (episodes[next].startMs > startMs)
          pieces.push({ ...episode, startMs, endMs: episodes[next].startMs });
        startMs = Math.max(startMs, episodes[next].endMs);
      }
      return startMs < episode.endMs ? [...pieces, { ...episode, startMs }] : pieces;
    })
    .sort((a, b) => a.startMs - b.startMs);
}
