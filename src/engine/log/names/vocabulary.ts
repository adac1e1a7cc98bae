// The words that tell a column of people from a column of things, in the languages that we know.
import { plain, plainWords, UNSPACED } from "./plain-words";

const words = (list: string): string[] => plain(list).trim().split(/\s+/);

const PEOPLE = words(`
  patient pt client resident participant subject person respondent elder user customer child baby mother who
  nurse rn hca hcw cna staff employee worker carer caregiver doctor dr physician clinician surgeon midwife therapist
  pharmacist provider practitioner student trainee observer coder rater auditor assessor researcher resource
  responsible originator operator performer actor author creator assignee owner
  occupant consultant registrar porter cleaner manager assistant visitor relative
  bewohner klient teilnehmer proband pflegekraft pfleger schwester mitarbeiter personal arzt ärztin beobachter wer
  personne malade usager infirmier infirmière soignant médecin observateur observatrice intervenant
  paciente persona pessoa utente usuario enfermera enfermero enfermeira enfermeiro médico observador cuidador empleado
  paziente ospite infermiere infermiera osservatore operatore
  bewoner deelnemer verpleegkundige medewerker waarnemer observator arts
  pasient borger brukare sjuksköterska sykepleier sygeplejerske läkare lege observatör potilas asukas hoitaja havainnoija
  pacjent pacient pacijent pielęgniarka sestra lekarz lékař obserwator pozorovatel beteg ápoló nővér megfigyelő asistentă
  hasta hemşire doktor gözlemci personel pasien perawat pesakit claf nyrs mgonjwa muuguzi bệnhnhân điềudưỡng
  пациент пацієнт больной медсестра врач лікар сотрудник наблюдатель участник ασθενής ασθενούς νοσηλευτής παρατηρητής
  مريض المريض ممرض ممرضة الممرضة طبيب الطبيب مراقب بیمار پرستار מטופל חולה אחות רופא مریض রোগী நோயாளி रोगी मरीज नर्स ผู้ป่วย พยาบาล
  患者 病人 护士 護士 護理師 医生 醫生 观察者 觀察者 观察员 看護師 利用者 入居者 医師 職員 担当者 観察者 환자 간호사 의사 관찰자 직원
`);

/** What only a person has. */
const IDENTITIES = words(`
  name surname forename firstname lastname initials mrn nhs ssn nhi bsn cpr pesel dni cpf pid badge
  dob born birth birthdate birthday address postcode email mail phone telephone mobile
  vorname nachname kürzel geburtsdatum nom prénom naissance nombre apellido apellidos nacimiento nome cognome
  naam voornaam achternaam geboortedatum namn navn nimi personnummer imię nazwisko jméno příjmení név nume
  isim soyad adı nama jina tên имя фамилия фио прізвище όνομα επώνυμο اسم الاسم نام שם नाम ชื่อ
  姓名 名字 氏名 名前 이름 성명
`);

/** What may stand beside those without changing what the column holds. */
const LABELS = words(`
  id ids no nr num number code identifier key ref reference full first last given family hospital record medical date
  case org observed attending assigned primary lead member unique study
  nummer numéro número codice código kod номер код رقم 编号 編號 番号 号 번호
`);

/** Beside a word for a number, these name the number by which a hospital knows someone. */
const RECORDS = words("hospital medical record unit chart file admission episode");

const NUMBERS = words("id no nr num number");

/** What joins or inflects the words of a heading. */
const JOINS = /^(?:[aeinos]|e[nrs]|in|ens|innen|of|the|de[lnrs]?|d[aeiou]|l[ae]|van|[^a-z]{1,2})$/;

const HONORIFICS = words(`
  mr mrs ms miss mx dr prof sister herr frau hr fr mme mlle monsieur madame sr sra srta señor señora sig dott
  dhr mevr mw pan pani
`);

/** The ordinary words of care and of its records. A heading or a value with one of them is about something else. */
const THINGS = words(`
  yes no true false none other unknown not all both single double multi general normal standard routine special
  low medium high mild moderate severe senior junior early late day night morning afternoon evening weekday weekend
  north south east west left right upper lower front back main male female man woman adult pre post before after
  room bed bay ward unit wing floor site place location area zone station department clinic hospital home house
  kitchen bathroom bedroom toilet door office corridor theatre group team role type kind class category stage phase status
  state level grade band shift round visit session case trial variant version step task activity event action behaviour
  behavior observation sensor device item channel method mode route reason result outcome condition diagnosis icd
  care check review medication medicine drug dose wound dressing hygiene hand wash line catheter therapy treatment
  procedure surgery surgical medical clinical intensive emergency acute isolation contact precautions admission
  discharge transfer assessment preparation training control test blood pressure vital signs meal oral direct indirect
  registered practical charge family focal
  age sex gender weight height score count total amount cost price value year month week date time duration length
  freq frequency size rate index temperature mg ml kg hr bp
  zimmer raum bett typ art gruppe schicht pflege alter jahr dosis chambre lit salle service soins habitación cama sala
  tipo turno grupo cuidado cuidados edad stanza letto reparto kamer afdeling zorg
`);

const LONG_ENOUGH_FOR_COMPOUNDS = 5;

const [people, identities, labels, things] = [PEOPLE, IDENTITIES, LABELS, THINGS].map(
  (list) => new Set(list),
);
const honorifics = new Set(HONORIFICS);

/** Longest first, so that "Patientenname" falls into "patient", "en" and "name". */
const PARTS = new RegExp(
  `(${[...PEOPLE, ...IDENTITIES, ...LABELS]
    .filter((word) => word.length >= LONG_ENOUGH_FOR_COMPOUNDS || word === "name" || UNSPACED.test(word))
    .sort((a, b) => b.length - a.length)
    .join("|")})`,
);

/** A heading's words, with compounds taken apart and split words put together. */
function partsOf(heading: string): string[] {
  const all = plainWords(heading);
  if (people.has(all.join(""))) return [all.join("")];
  return all.flatMap((word) => (things.has(word) ? word : word.split(PARTS).filter(Boolean)));
}

/**
 * - `person`: "Nurse", "Patientenname", "night nurse id", "entered by"
 * - `record`: "Hospital number", "Unit no"
 * - `about a person`: "Patient mobility", "Nurse on call", whose values must decide
 * - `thing`: "Ward name", "Staff type", "Number of patients"
 */
export function headingSays(heading: string): "person" | "record" | "about a person" | "thing" | undefined {
  const parts = partsOf(heading);
  const isWho = (part: string) => people.has(part) || identities.has(part);
  const phrase = plainWords(heading).join(" ");
  if (/^(?:number|num|no|n|count) of |^n |(?:patient|nurse|doctor|resident)s$/.test(phrase)) return "thing";
  if (parts.some(isWho) && parts.every((part) => isWho(part) || labels.has(part) || JOINS.test(part)))
    return "person";
  // The last noun says what a column holds: a "care worker" is a person, and a "worker type" is not.
  const head = parts.findLast((part) => !labels.has(part));
  if (head && (people.has(head) || head === "by") && parts.length > 1) return "person";
  const endsInNumber = parts.length > 1 && NUMBERS.includes(parts[parts.length - 1]);
  if (endsInNumber && parts.slice(0, -1).every((part) => RECORDS.includes(part))) return "record";
  if (parts.some((part) => things.has(part) && part !== "no")) return "thing";
  if (/^(?:case|event|visit)id$/.test(parts[0] ?? "")) return "thing";
  return parts.some((part) => people.has(part)) ? "about a person" : undefined;
}

export const isPersonWord = (word: string): boolean => people.has(word);

export const isHonorific = (word: string): boolean => honorifics.has(word);

/** A thing, or a role such as "nurse": nobody's name. */
export const isOrdinaryWord = (word: string): boolean => things.has(word) || people.has(word);
