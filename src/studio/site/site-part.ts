import { create } from "zustand";

type Part = "places" | "sensors";

/** Which part of the Site screen is on show. */
export const useSitePart = create<{ part: Part }>(() => ({ part: "places" }));

export function showSitePart(part: Part): void {
  useSitePart.setState({ part });
}
