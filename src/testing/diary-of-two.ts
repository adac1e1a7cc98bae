import { isoLocal } from "../engine/log/format-time";

/** A synthetic diary of two people, of whom one rises at 06:00 and the other at 10:00. */
export function diaryOfTwo(heading = "person", names = ["Alder Example", "Birch Example"], days = 8) {
  const day = [
    ["Breakfast", 0.2, 0.6],
    ["Watch TV", 2, 5],
    ["Dinner", 11, 11.7],
    ["Sleep", 16, 24],
  ];
  const rows = Array.from({ length: days }, (_, d) =>
    names.flatMap((name, who) =>
      day.map(([activity, ...hours]) => [
        ...hours.map((hour) => isoLocal(Date.UTC(2024, 2, 4 + d, 6 + 4 * who, 60 * hour + ((7 * d) % 20)))),
        activity,
        name,
      ]),
    ),
  ).flat();
  return [`start,end,activity,${heading}`, ...rows.map((row) => row.join()).sort()].join("\n");
}
