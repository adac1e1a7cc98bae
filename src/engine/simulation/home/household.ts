import type { ResolvedScenario } from "../scenario/resolved";
import type { CastMember, HomeScenario, Scenario } from "../scenario/scenario";

type HasRole = Pick<CastMember, "role">;

/** She has a bed there. */
export const isDweller = ({ role }: HasRole): boolean => role === "resident" || role === "partner";

/** She comes at set times, and leaves again. */
export const isGuest = ({ role }: HasRole): boolean => role === "carer" || role === "visitor";

export const isPet = ({ role }: HasRole): boolean => role === "pet";

/** Whether one of the cast, by her place in it, is gone from the picture while she is outside. */
export const comesAndGoes = ({ kind, cast }: Scenario, member: number): boolean =>
  kind === "home" && (isDweller(cast[member]) || isGuest(cast[member]) || isPet(cast[member]));

/** Whether anyone lives in the home or comes to it, besides one resident. */
export function hasOthers({ cast }: HomeScenario): boolean {
  return cast.length > 1 || cast.some(isGuest);
}

/** The same home with one of its cast alone in it. `resolved` is without incidents. */
export function livingAlone(
  resolved: ResolvedScenario<HomeScenario>,
  member: string,
): ResolvedScenario<HomeScenario> {
  const { scenario, models, cues } = resolved;
  const isHers = (_: unknown, index: number) => scenario.cast[index].id === member;
  return {
    ...resolved,
    scenario: { ...scenario, cast: scenario.cast.filter(isHers) },
    models: models.filter(isHers),
    cues: cues?.filter(isHers),
  };
}

/** What one observation of one of the cast is called on screen. */
export function observationNameOf({ cast, observationName }: Scenario, member: number): string {
  return isGuest(cast[member]) ? "Visit" : observationName;
}
