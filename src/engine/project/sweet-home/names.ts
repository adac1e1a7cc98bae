// What a piece of furniture or a room probably is, going by its name.
import type { FurnitureKind } from "../../site/furniture";
import type { Room } from "../../site/site";
import { wordsOf } from "../../text";

/** The first that matches wins, so "bedside table" comes before "table". English, then some French, Spanish and German. */
const FURNITURE_WORDS: [FurnitureKind | undefined, string][] = [
  [
    undefined,
    "lamp, light, mirror, clock, picture, frame, hood, upper, paper, towel, cushion, pillow, stool",
  ],
  ["hospital-bed", "hospital bed, medical bed, patient bed, care bed, stretcher, lit medical"],
  ["locker", "bedside, night stand, nightstand, night table, locker, chevet, mesita, nachttisch"],
  ["overbed-table", "overbed, over bed"],
  ["coffee-table", "coffee table, low table, side table, table basse, couchtisch"],
  ["medicine-cupboard", "medicine, pharmacy"],
  ["drip-stand", "drip, iv stand, iv pole, infusion"],
  ["monitor", "patient monitor, heart monitor, ecg"],
  ["hand-rub", "sanitizer, sanitiser, hand rub"],
  ["trolley", "trolley, cart"],
  ["station", "reception, station"],
  ["sofa", "sofa, couch, settee, canape"],
  ["armchair", "armchair, arm chair, recliner, rocking chair, fauteuil, sillon, sessel"],
  ["dining-chair", "chair, chaise, silla, stuhl"],
  ["bench", "bench, banc"],
  ["bed", "bed, lit, cama, bett"],
  ["wardrobe", "wardrobe, closet, armoire, armario, kleiderschrank"],
  ["toilet", "toilet, wc, toilette, inodoro"],
  ["shower", "shower, douche, ducha, dusche"],
  ["sink", "sink, cabinet with basin, evier, fregadero, spule"],
  ["basin", "washbasin, basin, lavabo, waschbecken"],
  ["bath", "bath, bathtub, baignoire, banera, badewanne"],
  ["fridge", "fridge, refrigerator, freezer, refrigerateur, frigorifico, nevera, kuhlschrank"],
  ["cooker", "cooker, stove, oven, hob, cuisiniere, horno, herd"],
  ["toaster", "toaster"],
  [
    "worktop",
    "worktop, counter, lower cabinet, kitchen cabinet, drawers cabinet, island, dishwasher, washer",
  ],
  ["television", "tv, television, fernseher"],
  ["desk", "desk, bureau, escritorio, schreibtisch"],
  ["dining-table", "table, mesa, tisch"],
  ["shelves", "bookcase, bookshelf, shelf, shelves, bibliotheque, estanteria, regal"],
  ["sideboard", "sideboard, dresser, chest, drawer, cabinet, cupboard, buffet, commode"],
  ["rug", "rug, carpet, tapis, alfombra, teppich"],
  ["curtain", "curtain, rideau"],
  ["bin", "bin, trash, dustbin, wastebasket, poubelle"],
  ["tree", "tree, arbre, arbol, baum"],
  ["plant", "plant, plante, planta, pflanze"],
];

const ROOM_WORDS: [Room["kind"], string][] = [
  ["bathroom", "bathroom, bath, toilet, wc, shower, ensuite, en suite, bains?, bano, bad"],
  ["patient-room", "patient, ward, bay"],
  ["bedroom", "bedroom, bed, chambre, dormitorio, schlafzimmer"],
  ["kitchen", "kitchen, cuisine, cocina, kuche"],
  ["living-room", "living, lounge, sitting, dining, salon, sejour, wohnzimmer"],
  ["corridor", "hall, hallway, corridor, landing, entrance, entry, lobby, couloir, pasillo, flur"],
  ["office", "office, study, station, bureau"],
  ["store", "store, storage, garage, basement, cellar, attic, closet, laundry, utility"],
  ["lawn", "garden, lawn, jardin, garten"],
  ["yard", "yard, patio, terrace, balcony, porch, terrasse"],
];

const ROOM_BY_FURNITURE: [Room["kind"], FurnitureKind[]][] = [
  ["patient-room", ["hospital-bed"]],
  ["bedroom", ["bed"]],
  ["bathroom", ["toilet", "shower", "bath"]],
  ["kitchen", ["cooker", "fridge"]],
  ["living-room", ["sofa", "television", "dining-table"]],
  ["office", ["desk", "station"]],
];

function matcher<Kind>(table: [Kind, string][]): (name: string) => { kind: Kind } | undefined {
  const patterns = table.map(([kind, words]) => ({
    kind,
    words: new RegExp(`\\b(?:${words.replaceAll(", ", "|")})s?\\b`),
  }));
  return (name) => {
    const plain = wordsOf(name.normalize("NFD").replace(/\p{M}/gu, "").replace(/\d/g, " "))
      .join(" ")
      .toLowerCase();
    return patterns.find(({ words }) => words.test(plain));
  };
}

const [furnitureNamed, roomNamed] = [matcher(FURNITURE_WORDS), matcher(ROOM_WORDS)];

export function furnitureKindOf(name: string, catalogueId: string): FurnitureKind | undefined {
  return (furnitureNamed(name) ?? furnitureNamed(catalogueId.replace(/^.*#/, "")))?.kind;
}

export function roomKindOf(name: string, furniture: readonly FurnitureKind[]): Room["kind"] | undefined {
  return (
    roomNamed(name)?.kind ??
    ROOM_BY_FURNITURE.find(([, kinds]) => kinds.some((kind) => furniture.includes(kind)))?.[0]
  );
}
