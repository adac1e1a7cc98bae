import { MINUTE_MS } from "../calendar";

/** ISO 8601 with no offset, and with milliseconds only where there are some. */
export function isoLocal(wallMs: number): string {
  return new Date(wallMs).toISOString().replace(/(\.000)?Z$/, "");
}

export function isoDate(wallMs: number): string {
  return isoLocal(wallMs).slice(0, 10);
}

export function isoWithOffset(instantMs: number, zoneMinutes: number): string {
  const offset = isoLocal(Math.abs(zoneMinutes) * MINUTE_MS).slice(11, 16);
  return `${isoLocal(instantMs + zoneMinutes * MINUTE_MS)}${zoneMinutes < 0 ? "-" : "+"}${offset}`;
}
