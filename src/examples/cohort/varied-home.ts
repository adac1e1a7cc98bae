// One home of a cohort. It depends on the seed and its own number alone, so homes can be made in any order.
import { DAY_MS, HOUR_MS, WEEK_MS } from "../../engine/calendar";
import { type Label, labelOf } from "../../engine/monitoring/spells";
import { emptyProject, type Project } from "../../engine/project/document/project";
import { withNewcomer } from "../../engine/project/edit/household";
import { defaultScenario } from "../../engine/simulation/default-scenario";
import { obstacleTo } from "../../engine/simulation/home/plan-incidents";
import { resolveScenario } from "../../engine/simulation/resolve";
import { INCIDENT_KINDS, INCIDENT_TRAITS, type Incident } from "../../engine/simulation/scenario/incident";
import type { ResolvedScenario } from "../../engine/simulation/scenario/resolved";
import type { HomeScenario } from "../../engine/simulation/scenario/scenario";
import { layoutOf } from "../../engine/site/sensors/layouts";
import { ln } from "../../engine/stats/math";
import { drawIndex, hashText, type Random, randomStream } from "../../engine/stats/random";
import { RESIDENTS } from "../catalogue";
import { companion } from "../companions";
import { residentModel } from "../residents";
import { variedRoutine } from "./varied-routine";
import { variedSite } from "./varied-site";
import { COMPANY, type CohortWish, calmDaysOf, PET_IMMUNE_SHARE, RANGES, within } from "./wish";

/** How often each kind is drawn. Those that go on for days are rarer. */
const WEIGHTS: Record<Incident["kind"], number> = {
  fall: 4,
  "not-getting-up": 1.5,
  "night-wandering": 1.5,
  "forgotten-medication": 1.5,
  "cooker-left-on": 1.5,
  "dead-sensor": 1,
  "going-out-less": 0.3,
};
/** These are left out of a home without that sensor, where nobody could detect them. */
const SHOWN_BY: Partial<Record<Incident["kind"], Label["role"]>> = {
  "cooker-left-on": "cooker",
  "forgotten-medication": "medicines",
};
/** An incident of the night moves to the nearest one, so each is given this much room. */
const ROOM_MS = 12 * HOUR_MS;

const anyOf = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)];

function incidentsIn(calm: ResolvedScenario<HomeScenario>, wish: CohortWish, random: Random): Incident[] {
  const [{ id: member }] = calm.scenario.cast;
  const roles = layoutOf(calm.site, undefined).sensors.map((sensor) => labelOf(calm.site, sensor).role);
  const kinds = INCIDENT_KINDS.filter(
    (kind) => !obstacleTo({ kind, member }, calm) && (!SHOWN_BY[kind] || roles.includes(SHOWN_BY[kind])),
  );
  const incidents: Incident[] = [];
  if (wish.incidentsAWeek === 0) return incidents;
  const gapMs = () => Math.round(-(WEEK_MS / wish.incidentsAWeek - ROOM_MS) * ln(1 - random())) + ROOM_MS;
  for (let afterMs = calmDaysOf(wish) * DAY_MS + gapMs(); afterMs < wish.days * DAY_MS; afterMs += gapMs()) {
    const kind =
      kinds[
        drawIndex(
          kinds.map((each) => WEIGHTS[each]),
          random,
        )
      ];
    incidents.push({
      ...{ id: String(incidents.length), kind, when: { afterMs }, lastsMs: INCIDENT_TRAITS[kind].lastsMs },
      ...(kind !== "dead-sensor" && { member }),
      ...(kind === "fall" && { afterFall: anyOf(["still", "stirs", "crawls"] as const, random) }),
      ...(kind === "night-wandering" && { goesOut: random() < 0.5 }),
    });
  }
  return incidents;
}

export function variedHome(wish: CohortWish, number: number): ResolvedScenario<HomeScenario> {
  const stream = (use: string) => randomStream(wish.seed, "cohort", number, use);
  const [habits, company] = [stream("habits"), stream("company")];
  const { name, title } = anyOf(RESIDENTS, habits);
  const laterHours = within(RANGES.laterHours, habits);
  const model = variedRoutine(wish.routine ?? residentModel(name, title), laterHours, habits);
  const others = COMPANY.flatMap(({ share, of }) => (company() < share ? companion(anyOf(of, company)) : []));
  const site = variedSite(
    stream("site"),
    others.some(({ role }) => role === "pet") && company() < PET_IMMUNE_SHARE,
  );
  const { scenario } = defaultScenario(model);
  const metresPerSecond = Math.round(within(RANGES.metresPerSecond, habits) * 100) / 100;
  const alone = {
    ...{ ...scenario, site: site.id, length: { ms: wish.days * DAY_MS } },
    seed: hashText(`home ${number}`, wish.seed) >>> 0,
    cast: scenario.cast.map((member) => ({ ...member, metresPerSecond })),
  };
  const project = others.reduce<Project>(
    (now, other) => {
      const comes = other.comes?.map((time) => ({
        ...time,
        minute: Math.round(time.minute + 60 * laterHours),
      }));
      return withNewcomer(now, scenario.id, {
        ...other,
        comes,
        model: variedRoutine(other.model, laterHours, company),
      });
    },
    { ...emptyProject(""), models: [model], sites: [site], scenarios: [alone] },
  );
  const home = project.scenarios[0] as HomeScenario;
  const incidents = incidentsIn(resolveScenario(project, home), wish, stream("incidents"));
  return resolveScenario(project, { ...home, incidents });
}
