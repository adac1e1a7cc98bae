// What each measure is called, and how a change in it is put into words.
import type { Task } from "../../model/task";
import type { Scenario } from "../../simulation/scenario";
import type { Problem } from "../references/problems";
import type { Study } from "./study";

export type Unit = "ms" | "count" | "metres" | "share";

/** In `says`, # is the amount, and {less|more} gives the word for each direction. */
export type Measure = { id: string; name: string; unit: Unit; says: string; isLessBetter?: boolean };

const measure = (id: string, name: string, unit: Unit, says: string, isLessBetter?: boolean): Measure => ({
  id,
  name,
  unit,
  says,
  isLessBetter,
});

const OF_A_SHIFT = [
  measure("roundLength", "Round length", "ms", "Rounds end # {sooner|later}", true),
  measure("late", "Medications late", "count", "# {fewer|more} medications are late in a shift", true),
  measure("response", "Call response time", "ms", "Calls are answered # {sooner|later}", true),
  measure(
    "interruptions",
    "Interruptions, per nurse",
    "count",
    "Each nurse is interrupted # {fewer|more} times",
    true,
  ),
  measure(
    "queueing",
    "Waiting for equipment, per nurse",
    "ms",
    "Each nurse waits # {less|longer} for equipment",
    true,
  ),
  measure(
    "bedside",
    "Time at the bedside, per nurse",
    "ms",
    "Each nurse spends # {less|more} at the bedside",
  ),
  measure("walking", "Walking, per nurse", "metres", "Each nurse walks # {less|further}", true),
  measure("workload", "Workload, on average", "share", "Workload is # {lower|higher}", true),
  measure(
    "busiest",
    "Workload of the busiest nurse",
    "share",
    "The busiest nurse's workload is # {lower|higher}",
    true,
  ),
  measure("visitLength", "Visit length", "ms", "Visits are # {shorter|longer}"),
  measure("unfinished", "Visits left undone", "count", "# {fewer|more} visits are left undone", true),
  measure("overtime", "Overtime needed, per nurse", "ms", "Each nurse needs # {less|more} overtime", true),
];

const OF_A_PROCEDURE = [
  measure("visitLength", "Visit length", "ms", "Visits are # {shorter|longer}"),
  measure("bedside", "Time at the bedside, per visit", "ms", "A visit has # {less|more} at the bedside"),
  measure("walking", "Walking, per visit", "metres", "A visit takes # {less|more} walking", true),
];

export function measuresOf(
  scenarios: Scenario[],
  tasks: Pick<Task, "id" | "name">[],
  study: Study,
): Measure[] {
  const isShift = scenarios.some(({ shift }) => shift);
  const per = isShift ? "shift" : "visit";
  const nurses = new Map(
    scenarios.flatMap(({ shift, cast }) => (shift ? cast.map(({ id, name }) => [id, name] as const) : [])),
  );
  return [
    ...(isShift ? OF_A_SHIFT : OF_A_PROCEDURE),
    ...study.orders.map(({ name }, index) =>
      measure(`order:${index}`, name, "share", "Visits keep to this order # {less|more} often"),
    ),
    ...study.tasks.flatMap((id) => {
      const name = tasks.find((task) => task.id === id)?.name;
      return name === undefined
        ? []
        : [
            measure(
              `count:${id}`,
              `“${name}”: times a ${per}`,
              "count",
              `It is done # {fewer|more} times a ${per}`,
            ),
            measure(`time:${id}`, `“${name}”: time a ${per}`, "ms", `It takes # {less|more} in a ${per}`),
          ];
    }),
    ...[...nurses].map(([id, name]) =>
      measure(`workload:${id}`, `Workload: ${name}`, "share", "Her workload is # {lower|higher}", true),
    ),
  ];
}

/** False where the scenario has nothing for the measure to be taken of. */
export function applies({ id }: Measure, { shift, cast }: Scenario): boolean {
  if (id === "late") return !!shift?.medicationTasks.length;
  if (id === "queueing") return !!shift?.equipment.length;
  if (id === "response")
    return !!shift?.calls.some(({ from, timesAnHour }) => from === "patient" && timesAnHour > 0);
  return !id.startsWith("workload:") || cast.some((member) => id === `workload:${member.id}`);
}

/**
 * Of a shift whose work cannot be finished, only what happened within its hours can be told. A broken model may keep
 * a nurse busy for ever, which says nothing of the ward, so nothing is added to a `known` problem that withholds all.
 */
export function swamping({ id, name }: Scenario, measures: Measure[], known: Problem[]): Problem[] {
  if (known.some((each) => !each.measures && each.scenarios.includes(id))) return [];
  return [
    {
      message: `In “${name}” work comes faster than the nurses can do it, so there is no saying how long it would take.`,
      scenarios: [id],
      measures: measures.flatMap((each) =>
        /^(late|unfinished|bedside|count:.*|time:.*)$/s.test(each.id) ? [] : each.id,
      ),
    },
  ];
}

export type Scale = { size: number; short: string; one: string; many: string };

/** The unit in which to show amounts of about `typical`. */
export function scaleFor(unit: Unit, typical: number): Scale {
  const named = (size: number, short: string, one: string): Scale => ({
    size,
    short,
    one,
    many: one && `${one}s`,
  });
  if (unit === "count") return named(1, "", "");
  if (unit === "share") return named(0.01, "%", "percentage point");
  if (unit === "metres") return named(1, "m", "metre");
  return Math.abs(typical) >= 90_000 ? named(60_000, "min", "minute") : named(1000, "s", "second");
}

/** With as many decimals as an uncertainty of `margin` can bear. */
export function amountText(amount: number, { size }: Scale, margin: number): string {
  const doubt = Math.abs(margin) / size || Math.abs(amount) / size / 20;
  const decimals = doubt === 0 || doubt >= 1 ? 0 : doubt >= 0.1 ? 1 : 2;
  return (Number((amount / size).toFixed(decimals)) + 0).toLocaleString("en-GB");
}
