// Whom to play beside a real log. Anyone who is played but is not in the log would be blamed on its sensors.
import { hasOthers, livingAlone } from "../simulation/home/household";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import type { HomeScenario } from "../simulation/scenario/scenario";
import { listed } from "../text";

const residentOf = ({ cast }: HomeScenario) => cast.find(({ role }) => role === "resident") ?? cast[0];

/** The first resident alone, unless the log has the others in it already. `resolved` is without incidents. */
export function withLoggedCast(
  resolved: ResolvedScenario<HomeScenario>,
  isOfEveryone: boolean,
): ResolvedScenario<HomeScenario> {
  return isOfEveryone ? resolved : livingAlone(resolved, residentOf(resolved.scenario).id);
}

/** In a sentence. Undefined for someone who lives alone anyway. */
export function whoIsPlayed(scenario: HomeScenario, isOfEveryone: boolean): string | undefined {
  if (!hasOthers(scenario)) return undefined;
  const resident = residentOf(scenario);
  const others = listed(scenario.cast.filter((each) => each !== resident).map(({ name }) => name));
  return isOfEveryone
    ? `${resident.name} was played with ${others}.`
    : `${resident.name} was played alone, without ${others}.`;
}
