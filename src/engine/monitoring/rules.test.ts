import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { resolvedHome, watched } from "../../testing/homes";
import { householdProject } from "../../testing/households";
import { alarmsOn, at, LABELS, said } from "../../testing/sensor-days";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../calendar";
import { readProjectFile, writeProjectFile } from "../project/project-file";
import { problemsOfProject, withoutStray } from "../project/study-of";
import { alarmRulesSchema, DEFAULT_RULES, GRAMMAR } from "../simulation/scenario/alarm-rule";
import { changedMonitor } from "../simulation/scenario/monitor";
import { layoutOf } from "../site/sensors/layouts";
import { describedRules } from "./described-rules";
import { summariseWatch } from "./exports";
import { alarmOf, readReply } from "./feed";
import { rulesToAdd, watching, withDefaultsRestored } from "./rule-edits";
import { ruleSentence } from "./rule-text";
import { scoreAlarms } from "./score";
import { ALARM_KINDS, SIGNS_BY_KIND } from "./signs";

const project = homeAloneProject();
const [[site], [scenario]] = [project.sites, project.scenarios];
const offered = rulesToAdd([], site, layoutOf(site, undefined).sensors).map((rule, index) => ({
  ...rule,
  id: `own ${index}`,
}));
const [kitchenBy11, doorAtNight, longInBathroom, , cookerWhileOut] = offered;
const fixed = (minutes) => ({ is: "fixed", ms: minutes * MINUTE_MS });
const withRules = (rules, changes = {}) => ({
  ...project,
  scenarios: [{ ...scenario, monitor: changedMonitor({}, { rules }), ...changes }],
});

describe("a rule is read back as a sentence", () => {
  test("for each that is on offer", () => {
    expect(offered.map((rule) => ruleSentence(rule, site))).toEqual([
      "No kitchen activity by 11:00, unless out",
      "Front door opens between 23:00 and 05:00",
      "In the bathroom for longer than usual",
      "“Toilet” is used more often than usual between 23:00 and 05:00",
      "Cooker on for longer than 10 min, while out",
      "Out for longer than usual",
      "No movement for longer than 1 h",
    ]);
  });

  test("with the name that its room has now", () => {
    const renamed = produce(site, ({ rooms }) => {
      rooms.find(({ kind }) => kind === "bathroom").name = "Mum’s wet room";
    });
    expect(ruleSentence({ ...longInBathroom, limit: fixed(100) }, renamed)).toBe(
      "In “Mum’s wet room” for longer than 1 h 40 min",
    );
  });
});

describe("no kitchen activity by 11:00, unless out", () => {
  const alarms = (...day) => said(alarmsOn(day, [kitchenBy11]));
  const RAISED = ["11:00 Kitchen: no activity by 11:00"];

  test("is raised unless the kitchen has been used since five", () => {
    expect(alarms("hall 09:00", "kitchen 11:30")).toEqual(RAISED);
    expect(alarms("kitchen 02:00")).toEqual(RAISED);
    expect(alarms("cooker 10:59")).toEqual([]);
  });

  test("is excused by an outing, but not by answering the door", () => {
    expect(alarms("door 10:00", "door 13:00")).toEqual([]);
    expect(alarms("door 09:00", "door 10:00")).toEqual([]);
    expect(alarms("door 09:00", "hall 09:01")).toEqual(RAISED);
  });

  test("waits to see whether she has just gone out", () => {
    expect(alarms("door 10:58", "door 15:00")).toEqual([]);
    expect(alarms("door 10:58", "hall 11:02")).toEqual(["11:02 Kitchen: no activity by 11:02"]);
  });

  test("can learn its time", () => {
    const rule = watching({ ...kitchenBy11, limit: undefined }, "first-use");
    expect(said(alarmsOn([], [rule], { usual: ["kitchen 08:15"] }))).toEqual([
      "08:15 Kitchen: no activity by 08:15 (usually by 08:15)",
    ]);
  });
});

test("the front door raises an alarm only in its hours, and not twice in an hour", () => {
  const day = ["door 02:00", "door 02:30", "door 04:00", "door 05:01", "door 22:59", "door 23:10"];
  expect(said(alarmsOn(day, [doorAtNight]))).toEqual([
    "02:00 Front door: opened at 02:00",
    "04:00 Front door: opened 3 times by 04:00",
    "23:10 Front door: opened at 23:10",
  ]);
});

test("how often is usual can be learnt, and a burst of firings is one use", () => {
  const rule = { ...doorAtNight, where: { is: "room", id: "bathroom" }, allowed: "usual" };
  const usual = ["bathroom 01:00", "bathroom 01:03"];
  expect(said(alarmsOn(["bathroom 02:00", "bathroom 02:04", "bathroom 03:00"], [rule], { usual }))).toEqual([
    "03:00 Bathroom: used twice by 03:00 (usually up to once)",
  ]);
});

test("a stay in the bathroom is held to what is usual there, however she stirs", () => {
  const usual = ["bathroom 08:00 08:20", "hall 08:20"];
  const alarms = (until, sensitivity) =>
    said(alarmsOn([`bathroom 08:00 ${until}`, `hall ${until}`], [longInBathroom], { usual, sensitivity }));
  expect(alarms("08:19", 9)).toEqual([]);
  expect(alarms("09:00", 9)).toEqual(["08:20 Bathroom: there for 20 min (usually up to 20 min)"]);
  // The margin is 1.1 times fifteen minutes.
  expect(alarms("09:00", 5)).toEqual(["08:36 Bathroom: there for 37 min (usually up to 20 min)"]);
});

test("only time within a rule's hours, or while she is out, counts", () => {
  const byDay = { ...offered.at(-1), hours: { fromMinute: 8 * 60, toMinute: 20 * 60 } };
  expect(said(alarmsOn(["hall 01:00", "hall 09:30 23:00"], [byDay]))).toEqual([
    "09:00 Hall: no movement for 60 min",
  ]);
  expect(alarmsOn(["cooker 12:00 13:00"], [cookerWhileOut])).toEqual([]);
  expect(said(alarmsOn(["cooker 12:00 13:00", "door 12:30"], [cookerWhileOut]))).toEqual([
    "12:40 Cooker: on for 10 min",
  ]);
});

test("a rule that is switched off raises nothing, and restoring the defaults keeps the user's own", () => {
  expect(alarmsOn([], [{ ...kitchenBy11, isOff: true }])).toEqual([]);
  const restored = withDefaultsRestored([{ ...DEFAULT_RULES[0], isOff: true }, kitchenBy11]);
  expect(restored).toEqual([...DEFAULT_RULES, kitchenBy11]);
  expect(changedMonitor({}, { rules: structuredClone(DEFAULT_RULES) })).not.toHaveProperty("rules");
});

describe("a rule is credited", () => {
  const resultOf = (alarms, happening) => {
    const incidents = [
      { kind: "fall", where: "Bathroom", fromMs: at("10:30"), toMs: at("16:30"), ...happening },
    ];
    return scoreAlarms(alarms, { incidents, sensors: LABELS, startMs: 0, endMs: DAY_MS }, HOUR_MS)
      .outcomes[0];
  };

  test("only with what it is for", () => {
    const alarms = alarmsOn(["door 02:10"], [doorAtNight]);
    const [fall, wandering] = ["fall", "night-wandering"].map((kind) =>
      resultOf(alarms, { kind, fromMs: at("02:00") }),
    );
    expect([fall.result, wandering.result]).toEqual(["missed", "caught"]);
  });

  test("never with an alarm that it raises on ordinary days too", () => {
    const resultAfter = (usual) => resultOf(alarmsOn([], [kitchenBy11], { usual })).result;
    expect([resultAfter(["kitchen 08:00"]), resultAfter(["kitchen 12:00"])]).toEqual(["caught", "missed"]);
  });

  test("with a door that is opened in the night, unless it always is at just that time", () => {
    const wandering = { kind: "night-wandering", fromMs: at("02:00") };
    const resultAfter = (door) =>
      resultOf(alarmsOn(["door 02:10"], [doorAtNight], { usual: [door] }), wandering).result;
    expect([resultAfter("door 01:00"), resultAfter("door 02:05")]).toEqual(["caught", "missed"]);
  });

  test("with a fall only in the room that it watches", () => {
    const alarms = alarmsOn(["bathroom 10:25"], [{ ...longInBathroom, limit: fixed(20) }]);
    expect(["Bathroom", "Kitchen"].map((where) => resultOf(alarms, { where }).result)).toEqual([
      "caught",
      "missed",
    ]);
    expect(resultOf(alarms, { kind: "not-getting-up", where: undefined }).result).toBe("missed");
  });

  test("neither way with what someone found first and in time", () => {
    const alarms = alarmsOn([], [kitchenBy11], { usual: ["kitchen 08:00"] });
    const foundAt = (clock, all = alarms) => resultOf(all, { found: { by: "Carer", atMs: at(clock) } });
    expect(foundAt("10:50")).toMatchObject({ result: "found", delayMs: undefined, lateMs: undefined });
    expect([foundAt("11:10").result, foundAt("11:10", []).result, foundAt("11:40", []).result]).toEqual([
      "caught",
      "found",
      "missed",
    ]);
  });

  test("and so is another monitor's alarm of its kind", () => {
    const feed = { labels: LABELS, rules: describedRules(withRules([doorAtNight]).scenarios[0], site) };
    const alarms = [alarmOf(feed, readReply('{"type":"alarm","kind":"own 1"}', feed), at("10:40"))];
    expect(["fall", "night-wandering"].map((kind) => resultOf(alarms, { kind }).result)).toEqual([
      "missed",
      "caught",
    ]);
    expect(() => readReply('{"type":"alarm","kind":"own 2"}', feed)).toThrow(/“kind” is wrong/);
  });

  test("as another monitor is for the same kind of alarm", () => {
    const rules = describedRules(scenario, site);
    expect(rules.map(({ id }) => id)).toEqual(ALARM_KINDS);
    for (const { id, isFor } of rules) expect(isFor).toEqual(SIGNS_BY_KIND.get(id));
  });
});

describe("in a shared home", () => {
  const stillness = [{ ...DEFAULT_RULES[0], limit: fixed(20), hours: { fromMinute: 600, toMinute: 720 } }];
  const usual = [
    ...["kitchen 08:00 08:10", "hall 08:10 08:10:04", "bathroom 08:10:04 08:15"],
    ...["hall 08:15 08:15:04", "kitchen 08:15:04 23:00"],
  ];
  const intoBathroom = ["hall 10:00 10:00:04", "bathroom 10:00:04 10:00:08"];
  const alarms = (day, isShared = true) => said(alarmsOn(day, stillness, { usual, isShared }));
  const RAISED = ["10:20 Bathroom: no movement for 20 min"];

  test("someone busy in the kitchen does not hide a fall in the bathroom", () => {
    const day = ["kitchen 09:00 13:00", ...intoBathroom];
    expect([alarms(day), alarms(day, false)]).toEqual([RAISED, []]);
  });

  test("nor does someone who goes out", () => {
    const day = ["kitchen 09:00 10:05", ...intoBathroom, "hall 10:05 10:05:05", "door 10:05:04"];
    expect(alarms(day)).toEqual(RAISED);
    expect(alarms(day, false)).toEqual([]);
  });

  test("leaving a room, even unseen by its sensor, and a false firing raise no alarm", () => {
    const busy = "kitchen 09:00 13:00";
    expect(alarms([busy, "hall 10:00 10:00:04", "bathroom 10:00:04 10:03", "hall 10:03 10:03:04"])).toEqual(
      [],
    );
    expect(
      alarms(["kitchen 09:00 10:00", ...intoBathroom, "hall 10:03 10:03:04", "kitchen 10:03:04 13:00"]),
    ).toEqual([]);
    expect(alarms([busy, "bathroom 10:00"])).toEqual([]);
  });

  test("no rule looks ahead, and the user's reach the summary", () => {
    const monitor = { sensitivity: 9, learningDays: 7, rules: [...DEFAULT_RULES, ...offered] };
    const watchFor = (ms) =>
      watched(resolvedHome({ length: { ms }, monitor }, householdProject(["partner"])));
    const whole = watchFor(3 * DAY_MS);
    const own = whole.alarms.filter(({ kind }) => kind.startsWith("own"));
    expect(own.length).toBeGreaterThan(1);
    for (const { atMs } of [own[1], whole.alarms.at(-1)])
      expect(said(watchFor(atMs + 1 - scenario.startMs).alarms)).toEqual(
        said(whole.alarms.filter((each) => each.atMs <= atMs)),
      );
    expect(
      summariseWatch(whole)
        .rules.slice(7)
        .reduce((total, { alarms }) => total + alarms, 0),
    ).toBe(own.length);
  });
});

describe("in a project", () => {
  const toilet = offered[3];

  test("whatever the menus make can be saved and opened", () => {
    const made = offered.flatMap((rule) => Object.keys(GRAMMAR).map((watches) => watching(rule, watches)));
    for (const rule of made) expect(alarmRulesSchema.parse([rule])).toEqual([rule]);
    expect(
      readProjectFile(writeProjectFile(withRules(offered)), "home.json").scenarios[0].monitor.rules,
    ).toEqual(offered);
  });

  test("a rule that makes no sense is refused, and named", () => {
    const file = writeProjectFile(withRules([doorAtNight])).replace(/"is": ?"role"/, '"is": "each-sensor"');
    expect(() => readProjectFile(file, "home.json")).toThrow(/rules.*does not go with what it watches/s);
  });

  test("one that the layout cannot serve is a problem, which withholds nothing", () => {
    expect(
      problemsOfProject(withRules([...DEFAULT_RULES, cookerWhileOut, toilet], { layout: "basic" })),
    ).toMatchObject([
      {
        message: expect.stringMatching(/‘“Toilet” is used.*’ names a sensor that is not fitted/),
        measures: [],
      },
      {
        message: expect.stringMatching(/‘Cooker on.*’ raises no alarm .* needs a sensor on the cooker/),
        measures: [],
      },
    ]);
  });

  test("one whose room has gone is a problem, and can be taken out", () => {
    const rooms = site.rooms.filter(({ kind }) => kind !== "bathroom");
    const smaller = {
      ...withRules([doorAtNight, longInBathroom], { incidents: [] }),
      sites: [{ ...site, rooms }],
    };
    const [problem] = problemsOfProject(smaller);
    expect(problem.message).toMatch(/^The alarm rule .* names a room that is no longer on the plan/);
    expect(withoutStray(smaller, problem).scenarios[0].monitor.rules).toEqual([doorAtNight]);
  });
});
