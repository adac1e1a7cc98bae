import type { Site } from "../../site/site";
import { spotsOf } from "../../site/spots";
import type { HomeScenario } from "../scenario/scenario";
import { visitsAWeek } from "../scenario/timetable";
import { hasOthers, isDweller, isGuest } from "./household";
import { ownSeats } from "./own-seats";

/** What keeps one of a household, by her id, from living there as she should. */
export function householdFaults(site: Site, scenario: HomeScenario): { member: string; message: string }[] {
  if (!hasOthers(scenario)) return [];
  const seats = ownSeats(site, scenario.cast);
  const has = (place: string) => spotsOf(site).some((spot) => spot.place === place);
  return scenario.cast.flatMap((member, index) => {
    const { id, name, comes = [] } = member;
    const messages = [
      isDweller(member) &&
        has("bed") &&
        !seats[index].has("bed") &&
        `There is no room in any bed for “${name}”, who sleeps wherever there is a seat. Add a bed.`,
      isGuest(member) && !has("outside") && `“${name}” cannot come in: the plan has no door to the outside.`,
      isGuest(member) && visitsAWeek(comes) === 0 && `“${name}” has no time at which to come.`,
    ];
    return messages.flatMap((message) => (message ? { member: id, message } : []));
  });
}
