import type { Cleaned } from "../clean/clean-log";
import type { MappedLog } from "../layout/reading";
import type { Cleaning, Mapping } from "../spec";
import type { SourceTable } from "../table/table";

/** One click that deals with a finding: steps added to the cleaning, or another mapping. Either can be undone. */
export type Remedy = { label: string } & ({ cleaning: Cleaning[] } | { mapping: Mapping });

/** Something about the data that the person should know before trusting a model of it. */
export type Finding = {
  kind:
    | "encoding"
    | "set-aside"
    | "flagged"
    | "reversed"
    | "too-long"
    | "placeholder-date"
    | "reused-id"
    | "diaries"
    | "markers"
    | "overlaps"
    | "folded"
    | "near-spelling"
    | "legend"
    | "vocabulary";
  tone: "warning" | "info";
  message: string;
  /** The source rows concerned. */
  rows?: number[];
  remedies: Remedy[];
};

export type Inspected = { table: SourceTable; mapping: Mapping; reading: MappedLog; cleaned: Cleaned };
