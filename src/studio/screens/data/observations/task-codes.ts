/** A different code of two or three characters for each name: "Wash hands" is WH and "Patient" Pa. */
export function taskCodes(names: string[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    names.map((name) => {
      const [first, ...rest] = [...name].filter((character) => character.trim() !== "");
      const initials = name.match(/(?<=[\s_/-])[\p{L}\p{N}]|(?<=\p{Ll})\p{Lu}/gu) ?? [];
      const wanted = [...initials.map((initial) => initial.toUpperCase()), ...rest, ""];
      let code = wanted.map((second) => first + second).find((each) => !taken.has(each));
      for (let n = 2; code === undefined || taken.has(code); n++) code = `${first}${n}`;
      taken.add(code);
      return [name, code];
    }),
  );
}
