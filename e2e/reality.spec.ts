import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { WebSocketServer } from "ws";
import { axe, seriousFindings } from "./axe";
import { openAlarms, openHome, pick, tab } from "./home";
import { choose, drop, exported, press, type } from "./studio";

/** Synthetic: six days in which she sleeps, eats twice with the fridge opened thrice each time, sits and goes out. */
function flatLog() {
  const day = [
    ["Bed", 0, 420],
    ["Toilet flush", 425, 426],
    ...[440, 1080].flatMap((at) => [
      ["Cooker", at, at + 8],
      ...[9, 11, 13].map((after) => ["Fridge", at + after, at + after + 0.2]),
    ]),
    ["Sofa", 460, 590],
    ["Front door", 600, 600.2],
    ["Front door", 780, 780.2],
    ["X7", 790, 791],
    ["Sofa", 800, 1070],
    ["Toilet flush", 1100, 1101],
    ["Sofa", 1105, 1430],
  ];
  const rows = [0, 1, 2, 3, 4, 5].flatMap((d) =>
    day.map(([name, ...minutes]) => [
      ...minutes.map((minute) =>
        new Date(Date.UTC(2024, 2, 4 + d) + 60_000 * minute).toISOString().slice(0, 19),
      ),
      name,
    ]),
  );
  return `start,end,sensor\n${rows.join("\n")}\n`;
}

test("a sensor log becomes activities to correct, a routine and a house, which is calibrated", async ({
  page,
}) => {
  await page.goto("/");
  await choose(page, "flat.csv", flatLog());
  await expect(page.getByRole("radio", { name: "Sensor log" })).toBeChecked();
  await expect(page.getByRole("row", { name: /^X7/ })).toContainText("Not known");
  await page.getByLabel("Kind of X7").selectOption("Medicine cupboard");
  await press(page, "These are right");

  const list = page.getByRole("listbox", { name: "Inferred activities" });
  const chosen = list.getByRole("option", { selected: true });
  await expect(list.getByRole("option", { name: /^Medication/ })).toHaveCount(6);
  await expect(chosen).toHaveAccessibleName("Sleep, Tue 5 Mar, 00:00 to 07:00, inferred");
  await page.getByRole("slider", { name: "End of the activity" }).press("Shift+ArrowLeft");
  await expect(chosen).toHaveAccessibleName("Sleep, Tue 5 Mar, 00:00 to 06:45, corrected");
  await list.press("ArrowRight");
  await page.getByLabel("Activity", { exact: true }).selectOption("Washing");
  await list.press("ArrowRight");
  await list.press("Delete");
  await expect(list.getByRole("option", { name: /^Meal/ })).toHaveCount(11);
  await list.press("Control+z");
  await expect(list.getByRole("option", { name: /^Meal/ })).toHaveCount(12);
  expect(await seriousFindings(axe(page))).toEqual([]);
  await pick(page, "Visits");
  await expect(page.getByText("each firing is a task")).toBeVisible();
  await press(page, "Infer from the sensors");

  await press(page, "Build model");
  await expect(page.getByText("inferred from your sensor log")).toBeVisible();
  await expect(page.locator(".band-name", { hasText: "Washing" })).toBeVisible();
  await tab(page, "Results");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("nobody observed them", {
    timeout: 60_000,
  });
  await press(page, "Set the sensors from the log…");
  await press(page, "Calibrate");
  const calibration = page.getByRole("region", { name: "Calibration" });
  await expect(calibration.getByRole("row", { name: /^Fridge/ })).toContainText(
    /Fires [23](\.\d)? times for each use/,
  );
  await expect(page.getByRole("table", { name: "Firings a day" })).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(calibration).toBeHidden();
  const { logs, sites } = await exported(page);
  expect(logs[0].sensing.corrections).toHaveLength(2);
  expect(sites[0].layouts[0].sensors.map(({ timesAUse }) => timesAUse)).toEqual(new Array(7).fill(undefined));
});

test("a sensor log is mapped onto the home and compared with simulated days", async ({ page }) => {
  // Synthetic: a fridge opened every half hour for six days, and a sensor whose name says nothing.
  const rows = Array.from({ length: 288 }, (_, row) => {
    const time = new Date(Date.UTC(2024, 2, 1) + row * 1_800_000).toISOString();
    return `${time};fridge_door;open\n${row % 48 === 46 ? `${time};X7;on\n` : ""}`;
  });
  await openHome(page);
  await openAlarms(page, "Real sensor log");
  const file = page.getByRole("region", { name: "Real sensor log" }).locator("input[type=file]");
  await file.setInputFiles({ name: "notes.csv", mimeType: "", buffer: Buffer.from("a,b\nx,y\n") });
  await expect(page.getByRole("alert")).toContainText("notes.csv has no column of dates");
  await drop(page, "flat.csv", `when;device;state\n${rows.join("")}`);
  await expect(page.getByLabel("fridge_door")).toHaveValue("contact:fridge-1");
  await expect(page.getByLabel("X7")).toHaveValue("");
  await page.getByLabel("X7").selectOption({ label: "Bed" });
  await press(page, "Compare");
  await expect(page.getByText("over twice the simulated firings for “Fridge”")).toBeVisible();
  await expect(
    page
      .getByRole("row", { name: /^Fridge/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("48");
  await expect(page.getByRole("row", { name: /^Bed/ }).getByRole("cell").first()).toHaveText("1");
});

test("the user's own monitor is scored, and its failures are named", async ({ page }) => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  let [connections, onStep] = [0, undefined];
  server.on("connection", (socket) => {
    connections++;
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "step") onStep(message, (reply) => socket.send(JSON.stringify(reply)), socket);
    });
  });
  const done = ({ step }, say) => say({ type: "done", step });
  const failure = page.getByRole("alert");
  const yours = page.getByRole("row", { name: /^Yours/ }).getByRole("cell");
  const connect = (behaviour) => {
    onStep = behaviour;
    return press(page, "Connect");
  };

  try {
    await openHome(page);
    await openAlarms(page, "Your own monitor");
    await type(page, "Address", `127.0.0.1:${server.address().port}`);
    await page.getByLabel("Pace").selectOption("Lockstep, ten minutes a step");
    expect(connections).toBe(0);

    // The example's fall is just after 16:00 on its third day. An alarm cannot choose its own time.
    await connect((message, say) => {
      if (["2024-01-02T09:00:00", "2024-01-03T16:30:00"].includes(message.until))
        say({ type: "alarm", reason: "<b>Help</b>", time: "2024-01-03T16:01:00" });
      done(message, say);
    });
    await expect(page.getByText("Scored on all 14 days")).toBeVisible();
    await expect(yours).toHaveText(["1 of 1", "30 min", "1", /^0\.5/]);
    await expect(page.getByRole("button", { name: /^False alarm <b>Help<\/b>/ })).toBeVisible();

    await press(page, "Incidents");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Remove/ })
      .first()
      .click();
    await press(page, "Done");
    await expect(page.getByText("have changed since your monitor was scored")).toBeVisible();
    await expect(yours).toHaveCount(0);

    await connect((message, say, socket) =>
      message.until > "2024-01-03T00:00:00" ? socket.terminate() : done(message, say),
    );
    await expect(failure).toContainText("The connection was closed at step");
    await expect(page.getByText("Scored on the first 2 days")).toBeVisible();

    await connect((_, __, socket) => socket.send("OK!"));
    await expect(failure).toContainText("sent “OK!”, which is not JSON");
    await connect((_, say) => say({ type: "done", step: 7 }));
    await expect(failure).toContainText("answered step 7 when step 1 was due");

    // In real time, steps keep coming whether or not they are answered.
    await page.getByLabel("Pace").selectOption("Real time");
    await type(page, "Wait for an answer", "3");
    const unanswered = [];
    await connect((message, say) =>
      message.phase === "learning" ? done(message, say) : unanswered.push(message.until),
    );
    await expect(failure).toContainText("did not answer step 29 with “done” within 3 s");
    expect(unanswered.length).toBeGreaterThan(1);
    expect(unanswered.at(-1)).toMatch(/^2024-01-01T00:00:/);

    await type(page, "Address", "http://");
    await press(page, "Connect");
    await expect(failure).toContainText("is not a WebSocket address");
    expect(connections).toBe(5);
  } finally {
    server.close();
  }
});
