// What a project says of the columns that identify people.
import type { LogSpec } from "../spec";

type Marked = Pick<LogSpec, "people">;

export const isPersonal = ({ people = [] }: Marked, column: string): boolean =>
  people.some((each) => each.column === column && each.identifies);

export const hasSeals = ({ people = [] }: Marked): boolean => people.some(({ seals }) => seals);
