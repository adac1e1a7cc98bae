import { expect, test } from "vitest";
import { mined } from "../../../testing/logs";
import { runOf } from "../../../testing/shifts";
import { emptyProject } from "../../project/document/project";
import { withModel } from "../../project/edit/with-model";
import { soilAt, soilingOf } from "./soiling";

const VISIT = "In Door Alc Patient Table Monitor Stethoscope Resident Out";
const { resolved, trace } = runOf(withModel(emptyProject("Ward"), mined([VISIT]), "ward"));
const { bodies, pieces } = soilingOf(resolved, trace);
const { actMs } = trace.agents[0].steps;
const during = (spells) =>
  VISIT.split(" ")
    .map((_, step) => soilAt(spells, actMs[step] + 1)?.[0] ?? "-")
    .join("");

test("hands come unclean, are cleaned, take up what is the patient's, and then what is not", () => {
  expect(during(bodies.get("nurse"))).toBe("eee-peeee");
});

test("what they touch takes their colour, but the patient only from a touch that the audit counts", () => {
  expect(during(pieces.get("overbed-table-1"))).toBe("----ppppp");
  expect(during(pieces.get("monitor-1"))).toBe("-----eeee");
  expect(during(bodies.get("patient-1"))).toBe("-------ee");
  expect(during(pieces.get([...pieces.keys()][0]))).toBe("-eeeeeeee");
  expect(pieces.has("hospital-bed-1")).toBe(false);
});

test("the marks go when the visit ends", () => {
  expect(soilAt(bodies.get("patient-1"), trace.agents[0].observations.startMs[1])).toBeUndefined();
});
