import { create } from "zustand";

export type AlarmsPart = "bench" | "rules" | "suggest" | "log" | "own";

export const useAlarmsPart = create<{ part: AlarmsPart }>(() => ({ part: "bench" }));

export function showAlarmsPart(part: AlarmsPart): void {
  useAlarmsPart.setState({ part });
}
