import type { Mapping } from "../spec";
import type { Table } from "../table/table";
import type { Reading } from "./reading";
import { readSteps } from "./steps";
import { readWide } from "./wide";

export function readLog(table: Table, mapping: Mapping): Reading {
  return mapping.layout === "steps" ? readSteps(table, mapping) : readWide(table, mapping);
}
