import { Refusal } from "../../refusal";
import type { Piece, Site } from "../../site/site";
import { counted } from "../../text";
import { MOST_AGENTS, type Scenario, type WorldObject } from "../scenario";

export function bedsIn({ furniture }: Site): Piece[] {
  return furniture.filter(({ kind }) => kind === "hospital-bed");
}

export function patientsIn({ objects }: Scenario): WorldObject[] {
  return objects.filter(({ figure }) => figure === "patient");
}

function unusedNumber(stem: string, items: { id: string }[]): number {
  let number = 1;
  while (items.some(({ id }) => id === `${stem}-${number}`)) number++;
  return number;
}

/**
 * The scenario on `site`, with so many nurses and patients. Those already there stay as they are, new nurses work as
 * the others do in turn, and each nurse gets a run of neighbouring beds.
 */
export function staffed(
  scenario: Scenario,
  site: Site,
  { nurses = scenario.cast.length, patients: wanted = patientsIn(scenario).length },
): Scenario {
  const beds = bedsIn(site);
  if (wanted > beds.length)
    throw new Refusal(
      `“${site.name}” has ${counted(beds.length, "hospital bed")}, too few for ${counted(wanted, "patient")}. Choose a larger plan.`,
    );
  if (!(nurses >= 1 && nurses <= MOST_AGENTS))
    throw new Refusal(`A shift has from 1 to ${MOST_AGENTS} nurses.`);

  const patients = patientsIn(scenario).slice(0, wanted);
  while (patients.length < wanted) {
    const number = unusedNumber("patient", patients);
    const kind = patients.at(0)?.kind;
    patients.push({
      id: `patient-${number}`,
      name: `Patient ${number}`,
      at: "",
      figure: "patient",
      ...(kind && { kind }),
    });
  }
  const cast = scenario.cast.slice(0, nurses);
  while (cast.length < nurses) {
    const number = unusedNumber("nurse", cast);
    cast.push({
      ...scenario.cast[cast.length % scenario.cast.length],
      id: `nurse-${number}`,
      name: `Nurse ${number}`,
    });
  }
  const keepsLists = nurses === scenario.cast.length && wanted === patientsIn(scenario).length;
  const firstOf = (nurse: number) => Math.ceil((nurse * wanted) / nurses);
  return {
    ...scenario,
    site: site.id,
    cast: keepsLists
      ? cast
      : cast.map((member, nurse) => ({
          ...member,
          subjects: patients.slice(firstOf(nurse), firstOf(nurse + 1)).map(({ id }) => id),
        })),
    objects: [
      ...patients.map((patient, index) => ({ ...patient, at: beds[index].id })),
      ...scenario.objects.filter(
        ({ figure, at }) => figure !== "patient" && site.furniture.some(({ id }) => id === at),
      ),
    ],
  };
}
