import { create } from "zustand";

type Part = "plan" | "places" | "sensors";

/** Which part of the Site screen is on show. */
export const useSitePart = create<{ part: Part }>(() => ({ part: "plan" }));

export function showSitePart(part: Part): void {
  useSitePart.setState({ part });
}
