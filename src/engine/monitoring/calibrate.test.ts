import { expect, test } from "vitest";
import { resolvedHome } from "../../testing/homes";
import { lived } from "../../testing/households";
import { loggedText, sensedFrom } from "../../testing/sensor-logs";
import { layoutOf } from "../site/sensors/layouts";
import { calibrate, withCalibration } from "./calibrate";
import { mappingOf } from "./guess-sensor";

const PLANTED = {
  "Living room presence": { holdMs: 180_000 },
  "Bathroom presence": { falseADay: 6 },
  Fridge: { timesAUse: 3 },
  Cooker: { timesAUse: 0.3 },
  Bed: { missedShare: 0.8 },
};

test("planted settings are found, no others change, and what no setting should hide is named", async () => {
  const run = lived([], { days: 28, seed: 5 });
  const own = layoutOf(run.resolved.site, undefined).sensors;
  const { log } = await sensedFrom(
    loggedText(
      run,
      own.map((each) => ({ ...each, ...PLANTED[each.name] })),
    ),
  );
  const resolved = resolvedHome();
  const calibrated = (site) => calibrate({ ...resolved, site }, log, mappingOf(site, undefined, log).mapped);
  const calibration = calibrated(resolved.site);
  const of = Object.fromEntries(calibration.sensors.map((each) => [each.sensor.name, each]));

  expect(of["Living room presence"].sensor.holdMs / 180_000).toBeCloseTo(1, 1);
  expect(of.Fridge.sensor.timesAUse).toBeCloseTo(3, 0);
  expect(of.Cooker.sensor.timesAUse).toBeCloseTo(0.3, 0.5);
  expect(of["Bathroom presence"].sensor.falseADay).toBeGreaterThan(1.5);
  expect(of.Bed).toMatchObject({ changes: [], unmended: expect.stringContaining("no setting should hide") });
  const others = calibration.sensors.filter(({ sensor }) => !PLANTED[sensor.name]);
  expect(others.flatMap(({ changes, unmended }) => [...changes, ...(unmended ? [unmended] : [])])).toEqual(
    [],
  );

  const again = calibrated(withCalibration(resolved.site, undefined, calibration));
  expect(again.sensors.flatMap(({ changes }) => changes)).toEqual([]);
});
