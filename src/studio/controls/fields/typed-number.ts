// What a typed number means. It is taken as it was meant or refused, and never rounded or brought into range.
import { readNumber } from "../../../engine/log/cells/number";

export type NumberRule = { min?: number; max?: number; isWhole?: boolean; unit?: string };

const plain = (value: number) =>
  value.toLocaleString("en-GB", { useGrouping: false, maximumFractionDigits: 12 });

function wanted({ min, max, isWhole }: NumberRule): string {
  const number = isWhole ? "a whole number" : "a number";
  const [from, to] = [min, max].map((end) => (end === undefined ? end : plain(Number(end.toFixed(3)))));
  if (from && to) return `Type ${number} from ${from} to ${to}.`;
  return `Type ${number}${from ? ` of ${from} or more` : ""}${to ? ` of ${to} or less` : ""}.`;
}

/** Takes a decimal point or comma, grouped thousands, and the field's own unit. */
export function typedNumber(typed: string, rule: NumberRule): { value: number } | { fault: string } {
  const { min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER, isWhole, unit = "" } = rule;
  const [symbol] = unit.split(" ");
  const whole = typed.normalize("NFKC").trim();
  const text = (symbol && whole.endsWith(symbol) ? whole.slice(0, -symbol.length) : whole)
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([+-]?),/, "$10,");
  const [byPoint, byComma] = [readNumber(text, "."), readNumber(text, ",")];
  // These two differ only for the likes of 1,250 and 1.250, which in a count can only be thousands.
  const thousands = Math.abs(byPoint) > Math.abs(byComma) ? byPoint : byComma;
  const readings = isWhole ? [thousands] : text.includes(",") ? [byComma, byPoint] : [byPoint];
  const [value, other] = [...new Set(readings)].filter(
    (each) => each >= min && each <= max && (!isWhole || Number.isInteger(each)),
  );
  if (value === undefined) return { fault: wanted(rule) };
  return other === undefined ? { value: value + 0 } : { fault: `Type ${plain(value)} or ${plain(other)}.` };
}

/** With `decimals` places at most, or with as many as it was `typed` with. */
export function numberText(value: number, decimals: number, typed?: number): string {
  const isAsTyped = typed !== undefined && Math.abs(typed - value) <= 1e-9 * Math.min(1000, Math.abs(value));
  return plain(isAsTyped ? typed : Number(value.toFixed(decimals)) + 0);
}
