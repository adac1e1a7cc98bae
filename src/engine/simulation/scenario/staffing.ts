// Who is on the ward, and who looks after whom. Lists that the user has made by hand are disturbed as little as can be.
import { dequal } from "dequal";
import { produce } from "immer";
import { Refusal } from "../../refusal";
import type { Piece, Site } from "../../site/site";
import { counted } from "../../text";
import { PATIENT } from "./object-kinds";
import {
  type Absent,
  allPatients,
  type CastMember,
  MOST_AGENTS,
  type Scenario,
  type ShiftScenario,
  type WorldObject,
  withRole,
} from "./scenario";

export function bedsIn({ furniture }: Site): Piece[] {
  return furniture.filter(({ kind }) => kind === "hospital-bed");
}

export function patientsIn({ objects }: Scenario): WorldObject[] {
  return objects.filter(({ figure }) => figure === "patient");
}

function unusedNumber(stem: string, items: { id: string; name: string }[]): number {
  let number = 1;
  while (
    items.some(({ id, name }) => id === `${stem.toLowerCase()}-${number}` || name === `${stem} ${number}`)
  )
    number++;
  return number;
}

/** For each nurse, a run of neighbouring beds. */
function evenLists(scenario: Scenario): string[][] {
  const patients = patientsIn(scenario).map(({ id }) => id);
  const firstOf = (nurse: number) => Math.ceil((nurse * patients.length) / scenario.cast.length);
  return scenario.cast.map((_, nurse) => patients.slice(firstOf(nurse), firstOf(nurse + 1)));
}

export function withEvenLists<Of extends Scenario>(scenario: Of): Of {
  const lists = evenLists(scenario);
  return { ...scenario, cast: scenario.cast.map((member, nurse) => ({ ...member, subjects: lists[nurse] })) };
}

function hasEvenLists(scenario: Scenario): boolean {
  return (
    scenario.kind === "shift" &&
    dequal(
      evenLists(scenario),
      scenario.cast.map(({ subjects }) => subjects),
    )
  );
}

/** The one with the fewest patients first. */
export function byLoad(cast: CastMember[]): CastMember[] {
  return cast.toSorted((a, b) => a.subjects.length - b.subjects.length);
}

/** Comings and goings in a draft of a scenario. */
export class Roster {
  /** Lists that nobody has made by hand are made afresh at the end. */
  #isEven: boolean;

  private constructor(
    private readonly draft: Scenario,
    before: Scenario,
  ) {
    this.#isEven = hasEvenLists(before);
  }

  static change<Of extends Scenario>(scenario: Of, change: (roster: Roster, draft: Of) => void): Of {
    let isEven = false;
    const changed = produce(scenario, (draft: Of) => {
      const roster = new Roster(draft, scenario);
      change(roster, draft);
      if (draft.absent?.length === 0) delete draft.absent;
      isEven = roster.#isEven;
    });
    return isEven && !hasEvenLists(changed) ? withEvenLists(changed) : changed;
  }

  /** They are kept as they are, to come back before any who left earlier. */
  sendAway(leaving: Omit<Absent, "of">[]): void {
    const { draft } = this;
    if (leaving.length === 0) return;
    const stays = (id: string) => !leaving.some(({ object }) => object.id === id);
    const absent = leaving.map((each) => ({
      ...each,
      of: draft.cast.flatMap(({ id, subjects }) =>
        !this.#isEven && subjects.includes(each.object.id) ? id : [],
      ),
    }));
    draft.absent = [...absent, ...(draft.absent ?? [])];
    draft.objects = draft.objects.filter(({ id }) => stays(id));
    for (const member of draft.cast) member.subjects = member.subjects.filter(stays);
  }

  bringBack({ object, of }: Absent, at: string): void {
    const { draft } = this;
    draft.absent = draft.absent?.filter((each) => each.object.id !== object.id);
    draft.objects.push({ ...object, at });
    const own = draft.cast.filter(({ id }) => of.includes(id));
    if (own.length > 0) this.#isEven = false;
    const needsOne = own.length === 0 && draft.kind === "shift" && object.figure === "patient";
    for (const member of needsOne ? byLoad(draft.cast).slice(0, 1) : own) member.subjects.push(object.id);
  }

  /** A nurse who comes back is as she was, and takes back the patients who were hers. */
  setNurses(draft: ShiftScenario, nurses: number): void {
    const { cast } = draft;
    const leaving = cast.splice(nurses);
    for (const patient of leaving.flatMap(({ subjects }) => subjects)) byLoad(cast)[0].subjects.push(patient);
    const offDuty = [
      ...leaving.map((nurse) => ({ ...nurse, subjects: this.#isEven ? [] : nurse.subjects })),
      ...(draft.offDuty ?? []),
    ];
    const known = cast.length;
    while (cast.length < nurses) {
      const number = unusedNumber("Nurse", cast);
      const nurse = offDuty.shift() ?? {
        ...cast[cast.length % known],
        ...{ id: `nurse-${number}`, name: `Nurse ${number}`, subjects: [] },
      };
      const own = nurse.subjects.filter((id) => draft.objects.some((object) => object.id === id));
      for (const other of cast) other.subjects = other.subjects.filter((id) => !own.includes(id));
      if (own.length > 0) this.#isEven = false;
      cast.push({ ...nurse, subjects: own });
    }
    if (offDuty.length > 0) draft.offDuty = offDuty;
    else delete draft.offDuty;
    // One with none takes her share from whoever has the most.
    const share = Math.floor(cast.flatMap(({ subjects }) => subjects).length / nurses);
    for (const { subjects } of cast.slice(known).filter((nurse) => nurse.subjects.length === 0))
      while (subjects.length < share) subjects.unshift(...byLoad(cast)[nurses - 1].subjects.splice(-1));
  }

  /** A new patient goes to the nurse who has the fewest. Without a nurse, none comes. */
  admit(bed: Piece): void {
    const { draft } = this;
    const [nurse] = byLoad(withRole(draft, "nurse"));
    if (!nurse) return;
    const others = allPatients(draft);
    const kind = others[0]?.kind ?? PATIENT.id;
    if (kind === PATIENT.id && !draft.kinds?.some(({ id }) => id === kind))
      draft.kinds = [...(draft.kinds ?? []), PATIENT];
    const number = unusedNumber("Patient", [...others, ...draft.objects]);
    const id = `patient-${number}`;
    draft.objects.push({ id, name: `Patient ${number}`, at: bed.id, figure: "patient", kind });
    nurse.subjects.push(id);
  }
}

function setPatients(roster: Roster, draft: Scenario, beds: Piece[], wanted: number): void {
  roster.sendAway(
    patientsIn(draft)
      .slice(wanted)
      .map((object) => ({ object })),
  );
  const taken = new Set(patientsIn(draft).map(({ at }) => at));
  for (let count = patientsIn(draft).length; count < wanted; count++) {
    const free = beds.filter(({ id }) => !taken.has(id));
    const absent = draft.absent?.find(({ object }) => object.figure === "patient");
    const bed = free.find(({ id }) => id === absent?.object.at) ?? free[0];
    taken.add(bed.id);
    if (absent) roster.bringBack(absent, bed.id);
    else roster.admit(bed);
  }
  // The number has now been chosen, so nobody is waiting for a bed any more.
  for (const absent of draft.absent ?? []) if (absent.object.figure === "patient") delete absent.needs;
}

/** The shift with so many nurses or patients. Those who stay are as they were, and new nurses work as the others do in turn. */
export function staffed(
  scenario: ShiftScenario,
  site: Site,
  { nurses = scenario.cast.length, patients }: { nurses?: number; patients?: number },
): ShiftScenario {
  const beds = bedsIn(site);
  if (patients !== undefined && patients > beds.length)
    throw new Refusal(
      `“${site.name}” has ${counted(beds.length, "hospital bed")}, too few for ${counted(patients, "patient")}. Choose a larger plan.`,
    );
  if (!(nurses >= 1 && nurses <= MOST_AGENTS))
    throw new Refusal(`A shift has from 1 to ${MOST_AGENTS} nurses.`);
  return Roster.change(scenario, (roster, draft) => {
    roster.setNurses(draft, nurses);
    if (patients !== undefined) setPatients(roster, draft, beds, patients);
  });
}
