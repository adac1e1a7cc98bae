import { Command, InvalidArgumentError } from "commander";
import { incidentsToTry, studyOf } from "../engine/experiments/study/study";
import { type Budget, MOST_MONEY, NEW_BUDGET, PRICED, priceOf } from "../engine/experiments/trials/budget";
import { watchableRooms } from "../engine/experiments/trials/required";
import { type Checked, suggestLayout } from "../engine/experiments/trials/suggest";
import { describedRules } from "../engine/monitoring/described-rules";
import { Refusal } from "../engine/refusal";
import type { Site } from "../engine/site/site";
import { quoted } from "../engine/text";
import { type Setting, setting, wholeNumber } from "./arguments";
import { chosenHome } from "./chosen-home";
import { printJson } from "./output";
import { printedCatches } from "./printed-rules";
import { loadProject } from "./project-files";

type Options = {
  budget?: number;
  falseAlarms?: number;
  price?: Setting[];
  watch?: string[] | false;
  scenario?: string;
  seed?: number;
};

function amountIn(text: string): number | undefined {
  return text.trim() !== "" && Number(text) >= 0 && Number(text) <= MOST_MONEY ? Number(text) : undefined;
}

function amount(text: string): number {
  const value = amountIn(text);
  if (value === undefined) throw new InvalidArgumentError("Give a number of 0 or more.");
  return value;
}

function pricesIn(settings: Setting[]): Budget["prices"] {
  return Object.fromEntries(
    settings.map(({ name, values }) => {
      if (!PRICED.some((each) => each === name))
        throw new Refusal(`There is no price for “${name}”. Choose ${quoted(PRICED, "or")}.`);
      const price = amountIn(values.join(","));
      if (price === undefined)
        throw new Refusal(`The price for “${name}” must be a number of 0 or more, such as 12.50.`);
      return [name, price];
    }),
  );
}

/** By name or id, in any case. */
function roomsNamed(names: string[], site: Site): string[] {
  const rooms = watchableRooms(site);
  return names.flatMap((wanted) => {
    const found = rooms.filter(
      ({ id, name }) => id === wanted || name.toLowerCase() === wanted.toLowerCase(),
    );
    if (found.length === 0)
      throw new Refusal(
        `There is no room “${wanted}” to watch. Choose ${quoted(
          rooms.map(({ name }) => name),
          "or",
        )}.`,
      );
    return found.map(({ id }) => id);
  });
}

function printed({ cost, sensitivity, all, byKind, falseAWeek }: Checked): object {
  return {
    cost,
    sensitivity,
    helpInTime: all.helped,
    catches: byKind.map(printedCatches),
    falseAlarmsAWeek: falseAWeek,
  };
}

export const suggestCommand = new Command("suggest")
  .description("suggest a home's sensors for a budget, and print what each further one buys as JSON")
  .argument("<project>")
  .option("--budget <amount>", "what may be spent (default: the project's)", amount)
  .option("--price <kind=amount>", "the price of one sensor of a kind (default: the project's)", setting)
  .option("--false-alarms <number>", "how many a week can be borne (default: the project's)", amount)
  .option(
    "--watch <room>",
    "a room that must have a presence sensor; may be repeated (default: the project's, at first the bathroom)",
    (room: string, earlier?: string[] | false) => [...(earlier || []), room],
  )
  .option("--no-watch", "let any room go unwatched")
  .option("--scenario <name>", "the home to fit (default: the first)")
  .option("--seed <number>", "the same seed gives the same result (default: the scenario's)", wholeNumber(0))
  .action(async (path: string, { budget: money, falseAlarms, price = [], watch, ...choices }: Options) => {
    const project = await loadProject(path);
    const study = studyOf(project);
    const { budget: saved = NEW_BUDGET } = study;
    const home = chosenHome(project, path, choices);
    const { site, scenario } = home;
    const budget = {
      amount: money ?? saved.amount,
      falseAlarmsAWeek: falseAlarms ?? saved.falseAlarmsAWeek,
      prices: { ...saved.prices, ...pricesIn(price) },
      rooms: watch === undefined ? saved.rooms : roomsNamed(watch || [], site),
    };
    const { purchases, fitted, runs, unmet, leastCost } = suggestLayout(home, incidentsToTry(study), budget);
    const bought = purchases.flatMap(({ sensor, isWithinBudget }) => (isWithinBudget ? sensor : []));
    if (unmet.length > 0)
      console.error(
        `The budget is too small for the rooms that must be watched and your own rules, which take ${leastCost}.`,
      );
    await printJson({
      budget: budget.amount,
      prices: Object.fromEntries(PRICED.map((what) => [what, priceOf(what, budget)])),
      checkedOnRuns: runs,
      sensors: purchases.map(
        ({
          sensor: { id, name, kind, isPetImmune },
          price,
          isWithinBudget,
          isClear,
          isNeeded,
          needs,
          gains,
          ...figures
        }) => ({
          ...{
            id,
            name,
            kind,
            isPetImmune,
            price,
            isWithinBudget,
            isClear,
            isNeeded,
            requiredFor: needs,
            gains,
          },
          ...printed(figures),
        }),
      ),
      unaffordable: unmet,
      unservedRules: describedRules(scenario, site, bought).flatMap(({ id, sentence, needs }) =>
        needs ? { kind: id, sentence, needs } : [],
      ),
      fitted: { name: fitted.name, ...printed(fitted) },
    });
  });
