import type { ResolvedScenario } from "../scenario/resolved";
import type { HomeScenario } from "../scenario/scenario";

/** Whether anyone lives in the home or comes to it, besides one resident. */
export function hasOthers({ cast }: HomeScenario): boolean {
  return cast.length > 1;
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
