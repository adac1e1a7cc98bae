// How one scenario differs from another, in phrases.
import { dequal } from "dequal";
import type { Model } from "../../model/model";
import { clockText, MINUTE_MS } from "../../model/routine/calendar";
import { valueText } from "../../model/sentences";
import type { Scenario } from "../../simulation/scenario";
import { AUTONOMY_NAMES, jobsOf } from "../../simulation/shift/shift";
import { patientsIn } from "../../simulation/shift/staffing";
import type { Site } from "../../site/site";
import { mean } from "../../stats/distribution";
import { addTo } from "../../stats/summary";
import { formatDuration, listed } from "../../text";
import { nameOf } from "../references/problems";

type Known = { models: Model[]; sites: Site[] };

const rounded = (amount: number) => Number(amount.toPrecision(3));

/** Each setting in words, by its name. */
export function settingsOf(scenario: Scenario, { models, sites }: Known): Map<string, string> {
  const { cast, shift, length, startMs } = scenario;
  const tasks = [...models.flatMap((model) => model.tasks), ...jobsOf(shift)];
  const taskNames = (ids: string[]) => listed(ids.map((id) => nameOf(id, tasks))) || "none";
  /** "a", or "a (2) and b (3)". */
  const tally = (texts: string[]) => {
    const counts = new Map<string, number>();
    for (const text of texts) addTo(counts, text);
    return listed([...counts].map(([text, count]) => (counts.size > 1 ? `${text} (${count})` : text)));
  };
  const inputs = models.flatMap((model) => model.inputs);
  const settings: [string, string | number][] = [
    ["Plan", nameOf(scenario.site, sites)],
    ["Model", tally(cast.map(({ model }) => nameOf(model, models)))],
    [
      "Fixed inputs",
      tally(
        cast.map(
          (member) =>
            listed(
              (member.inputs ?? []).map(
                ({ input, value }) => `${nameOf(input, inputs)} is ${valueText(value)}`,
              ),
            ) || "none",
        ),
      ),
    ],
    ["Walking speed", tally(cast.map(({ metresPerSecond }) => `${metresPerSecond} m/s`))],
    [
      "Length",
      "ms" in length
        ? `${formatDuration(length.ms)} from ${clockText(startMs / MINUTE_MS)}`
        : `${length.observations} visits`,
    ],
  ];
  const patients = patientsIn(scenario);
  if (!shift && patients.length > 0) settings.push(["Patients", patients.length]);
  if (shift) {
    settings.push(
      ["Nurses", cast.length],
      ["Patients", patients.length],
      ["Patients a nurse", cast.map(({ subjects }) => subjects.length).join(", ")],
      [
        "Typed in for patients",
        tally(
          patients.map(
            ({ values = [] }) =>
              listed(values.map(({ attribute, value }) => `${attribute} is ${valueText(value)}`)) ||
              "nothing",
          ),
        ) || "nothing",
      ],
      [
        "Other care",
        tally(
          cast.map(({ bundles }) =>
            bundles === undefined ? "as her model does" : bundles ? "in the same visit" : "on a return visit",
          ),
        ),
      ],
      ["Calls are shared", AUTONOMY_NAMES[shift.autonomy]],
      ["Rounds", listed(shift.rounds.map(clockText)) || "none"],
      ["Late after", formatDuration(shift.lateAfterMs)],
      ["Rounds are protected", valueText(shift.protectsRounds)],
      ["Protected tasks", taskNames(shift.protectedTasks)],
      ["Care is set by", nameOf(shift.careModel, models)],
      ["Giving medication", taskNames(shift.medicationTasks)],
      ["Other required care", taskNames(shift.careTasks)],
      ["Returns a visit", rounded(shift.returnsAVisit)],
      ...shift.errands.map((job): [string, string] => [
        job.name,
        `${rounded(job.timesAVisit)} ${job.when} each visit, ${formatDuration(mean(job.duration.ms))} on average`,
      ]),
      ...shift.calls.map((job): [string, string] => [
        job.name,
        `${rounded(job.timesAnHour)} an hour for each ${job.from}, ${formatDuration(mean(job.duration.ms))} on average, priority ${job.priority}`,
      ]),
      ...shift.equipment.map(({ name, units, tasks: ids }): [string, string] => [
        name,
        `${units}, for ${taskNames(ids)}`,
      ]),
    );
  }
  return new Map(settings.map(([name, value]) => [name, String(value)]));
}

export function differencesFrom(baseline: Scenario, scenario: Scenario, known: Known): string[] {
  const [was, is] = [settingsOf(baseline, known), settingsOf(scenario, known)];
  const phrases = [...new Set([...is.keys(), ...was.keys()])].flatMap((name) =>
    was.get(name) === is.get(name) ? [] : `${name}: ${is.get(name) ?? "none"}`,
  );
  const played = ({ id, name, seed, absent, offDuty, beforeMerging, ...rest }: Scenario) => rest;
  const isSame = dequal(played(baseline), played(scenario));
  return phrases.length === 0 && !isSame ? ["Differs in smaller details"] : phrases;
}
