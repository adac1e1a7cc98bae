export type Group = { value: string; observations: number[] };

export function joined(groups: Group[], value: string): Group {
  return { value, observations: groups.flatMap(({ observations }) => observations).sort((a, b) => a - b) };
}
