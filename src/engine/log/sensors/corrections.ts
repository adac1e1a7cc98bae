// The user's corrections to inferred activities, which are made again to whatever is inferred next.
import type { Bout, Correction } from "../sensing";
import { inOrder, lengthOf, outside, type Span, sharedMs } from "./spans";

export type ShownBout = Bout & { isCorrected?: boolean };

export const isSameBout = (a: Bout | undefined, b: Bout | undefined): boolean =>
  !!a && a.activity === b?.activity && a.startMs === b.startMs && a.endMs === b.endMs;

const isWithin = (inner: Span, outer: Span | undefined) =>
  !!outer && inner.startMs >= outer.startMs && inner.endMs <= outer.endMs;

/** What `was` is removed, if it is still roughly there. What is there `now` pushes aside all but what lay within or around it. */
function corrected(bouts: ShownBout[], { was, now }: Correction): ShownBout[] {
  const touched = (bout: Bout) => [was, now].some((span) => span && sharedMs(span, bout) > 0);
  const near = bouts
    .filter(touched)
    .filter((bout) => !(was && bout.activity === was.activity && sharedMs(bout, was) > lengthOf(bout) / 2));
  const cut = near.flatMap((bout) =>
    !now || isWithin(bout, was) || (was && isWithin(was, bout) && isWithin(now, bout))
      ? bout
      : outside([bout], [now]),
  );
  return [...bouts.filter((bout) => !touched(bout)), ...cut, ...(now ? [{ ...now, isCorrected: true }] : [])];
}

export function withCorrections(bouts: Bout[], corrections: readonly Correction[]): ShownBout[] {
  return corrections.length > 0 ? inOrder(corrections.reduce(corrected, bouts)) : bouts;
}

/** A second change to what was just corrected takes the place of the first, so whatever that pushed aside comes back. */
export function withCorrection(corrections: readonly Correction[], { was, now }: Correction): Correction[] {
  const last = corrections.at(-1);
  if (!isSameBout(last?.now, was)) return [...corrections, { ...(was && { was }), ...(now && { now }) }];
  const isUndone = last?.was ? isSameBout(last.was, now) : !now;
  return [
    ...corrections.slice(0, -1),
    ...(isUndone ? [] : [{ ...(last?.was && { was: last.was }), ...(now && { now }) }]),
  ];
}
