// A synthetic observation sheet with the faults of one typed by hand and saved by a European spreadsheet.
const VISITS = [
  ["Enter room", "Clean hands", "Scan wristband", "Give medication", "Document", "Leave room"],
  ["Enter room", "Scan wristband", "Give medication", "Give medication", "Document", "Leave room"],
  ["Enter room", "Clean hands", "Scan wristband", "Give medication", "Talk to patient", "Leave room"],
];
const SLIPS = {
  7: (task) => `${task.toUpperCase()} `,
  11: (task) => task.replace("medication", "medicaton"),
};

const clock = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 19);

export function messySheet(): string {
  const rows = Array.from({ length: 36 }, (_, visit) => {
    let now = 8 * 3600 + (visit % 12) * 900;
    return VISITS[visit % 3].map((task, step) => {
      const times = [now, now + 20 + ((visit * 7 + step * 13) % 60)];
      now = times[1] + 5;
      if (visit === 4 && step === 2) times.reverse();
      const day = `0${3 + Math.floor(visit / 12)}/04/2024`;
      return [`V${visit + 1}`, day, SLIPS[visit]?.(task) ?? task, ...times.map(clock)].join(";");
    });
  });
  return [
    "\uFEFFWard 4 observations;;;;",
    ";;;;",
    "Visit;Date;Activity;From;To",
    ...rows.flat(),
    ";;;;",
  ].join("\r\n");
}
