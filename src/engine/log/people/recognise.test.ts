import { expect, test } from "vitest";
import { imported } from "../../../testing/files";
import { realBytes, withoutRealData } from "../../../testing/real-data";
import { Aliases } from "./aliases";
import { signOfPeople, suspectsIn } from "./recognise";

const list = (values) => values.split("|");

test.each([
  ["patient name", "Alder Example|Birch Example"],
  ["observer id", "501|502"],
  ["Pflegekraft", "K1|K2|K3"],
  ["Infirmière", "abc|def"],
  ["患者", "甲|乙"],
  ["pacjent", "17|18|23"],
  ["org:resource", "Resource01|admin2"],
  ["col3", "Margaret Hughes|Tomasz Kowalski|Priya Patel"],
  ["kuka", "Virtanen, Aino|Korhonen, Juha|Nieminen, Sari"],
  ["x", "Anna|Bettina|Carlos|Dmitri"],
  ["x", "田中太郎|佐藤花子|鈴木一郎"],
  ["x", "Иван Петров|Ольга Смирнова"],
  ["care worker id", "S1041|S2213"],
  ["night nurse", "Okonjo|Szabo"],
  ["consultant", "Patel|Smith"],
  ["entered by", "ppatel|jokafor"],
  ["Nurse on duty", "PP|JO|MR|AK"],
  ["Hospital No", "2048811|3381724"],
  ["medical record number", "H204881|H338172"],
  ["bed", "Bed 1 - Priya Patel|Bed 2 - John Okafor|Bed 3 - empty"],
  ["source file", "Priya Patel 2024-04-01|Maria Rossi week1"],
  ["login", "priya.patel2|maria.rossi3"],
  ["contact", "07700 900123|none"],
  ["HETU", "120341-123A|220738-456B"],
  ["x", "all well|spoke with Priya about going home"],
  ["x", "Mrs Quill|Dr Ferrow"],
  ["x", "4857773456|9434765919|6201134870"],
  ["x", "H204881|H310027|H118893"],
  ["x", "a.smith@example.org|none"],
  ["notes", "all well|Mr Okafor refused|tired"],
])("“%s” holding %s may identify people", (heading, values) => {
  expect(signOfPeople(heading, list(values))).toBeDefined();
});

test.each([
  ["isolation", "yes|no"],
  ["shift", "Day|Night|Evening"],
  ["role", "RN|Doctor|HCA"],
  ["patient type", "Medical|Surgical"],
  ["patient age", "54|71|88|63"],
  ["nurse", "yes|no"],
  ["ward", "Florence|Victoria|Albert"],
  ["room", "101|102|103|104"],
  ["unit no", "1|2|3"],
  ["seen by doctor", "yes|no"],
  ["staff type", "Agency|Bank|Permanent"],
  ["source file", "Ward round Monday|Ward round Tuesday"],
  ["medications", "1|2|3|4|5"],
  ["dose", "250|500|1000"],
  ["year", "2021|2022|2023"],
  ["x", "Monday|Tuesday|Wednesday|Thursday"],
  ["x", "Red|Amber|Green"],
  ["care", "Wound Care|Personal Care|IV Care"],
])("“%s” holding %s does not", (heading, values) => {
  expect(signOfPeople(heading, list(values))).toBeUndefined();
});

test.skipIf(withoutRealData).each([
  ["event-logs/receipt.csv", ["org:resource", "case:responsible"], ["org:group", "case:channel"]],
  ["care/king-contacts.csv", [], ["HCWType", "CareType", "type"]],
])("in %s, people are told from groups", async (name, people, groups) => {
  const { table, mapping } = await imported({ [name]: realBytes(name) });
  const found = suspectsIn([{ table, mapping }]).map(({ column }) => column);
  expect(found).toEqual(expect.arrayContaining(people));
  for (const group of groups)
    expect([table.find(group)?.name, found.includes(group)]).toEqual([group, false]);
});

test("aliases follow the order of the file, join spellings, and keep clear of those already there", () => {
  const aliases = new Aliases(["Zoe", "Person A", "ZOE", "Abe", ""]);
  expect(["Zoe", "ZOE", "Abe", "Person A", ""].map((value) => aliases.of(value))).toEqual([
    "Person B",
    "Person B",
    "Person C",
    "Person A",
    "",
  ]);
  expect(aliases.valuesOf("Person B")).toEqual(["Zoe", "ZOE"]);
  expect(new Aliases(Array.from({ length: 28 }, (_, index) => `n${index}`)).of("n27")).toBe("Person AB");
});
