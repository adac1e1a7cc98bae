import Papa from "papaparse";
import { guardFormula } from "../log/formula-guard";

export const csvLine = (cells: string[]) => Papa.unparse([cells.map(guardFormula)]);
