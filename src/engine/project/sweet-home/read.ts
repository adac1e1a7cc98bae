// Reads a Sweet Home 3D file: a zip whose Home.xml follows sweethome3d.com/SweetHome3D.dtd. Its lengths are
// centimetres and its angles clockwise radians, on a plan whose y runs down the page, as ours does.
import { strFromU8, unzipSync } from "fflate";
import { Parser } from "saxen";
import { LIMITS } from "../../log/limits";
import { isRefusal, Refusal } from "../../refusal";
import type { Point } from "../../site/geometry";
import { formatCount } from "../../text";
import type { LeftOut } from "./left-out";

/** `arc` is how far a curved wall turns, in radians. */
export type DrawnWall = { from: Point; to: Point; thickness: number; arc: number };

export type DrawnRoom = { name: string; outline: Point[]; hasFloor: boolean };

export type DrawnPiece = {
  name: string;
  /** The same in every language, though not always English. */
  catalogueId: string;
  at: Point;
  angle: number;
  width: number;
  depth: number;
  height: number;
  elevation: number;
};

/** Lengths are in metres. `isSelected` marks the one that was on show when the file was saved. */
export type Level = {
  name: string;
  isSelected: boolean;
  /** False if it was switched off in the plan as well as in the 3D view. */
  isViewable: boolean;
  /** Sweet Home 3D always writes it. A level without one is a storey by itself. */
  elevation: number | undefined;
  walls: DrawnWall[];
  rooms: DrawnRoom[];
  openings: DrawnPiece[];
  furniture: DrawnPiece[];
  unread: LeftOut[];
};

const MOST = { levels: 100, walls: 1000, rooms: 500, corners: 500, openings: 1000, furniture: 5000 };

const PIECES = ["doorOrWindow", "pieceOfFurniture", "shelfUnit", "light"];

const NOTES = new Map([
  ["label", "Text"],
  ["dimensionLine", "Dimension line"],
  ["polyline", "Drawn line"],
  ["backgroundImage", "Background picture"],
]);

const FURTHEST_METRES = 2000;

const tooLarge = (fileName: string) =>
  new Refusal(
    `“${fileName}” unpacks to more than ${formatCount(LIMITS.bytes / 1e6)} MB, the most Understudy reads. Save a copy with only the level you need.`,
  );

const damaged = (fileName: string, how: string) =>
  new Refusal(`“${fileName}” ${how}. Open it in Sweet Home 3D and save it again.`);

export function refuseTooMany(count: number, what: keyof typeof MOST, fileName: string): void {
  if (count > MOST[what])
    throw new Refusal(
      `“${fileName}” has more than ${formatCount(MOST[what])} ${what === "furniture" ? "pieces of furniture" : what} in one place, the most Understudy reads. Save a copy with only the part you need.`,
    );
}

function homeXml(bytes: Uint8Array, fileName: string): string {
  let isOld = false;
  let unpacked: Uint8Array | undefined;
  try {
    unpacked = unzipSync(bytes, {
      filter({ name, originalSize }) {
        isOld ||= name === "Home";
        if (name === "Home.xml" && originalSize > LIMITS.bytes) throw tooLarge(fileName);
        return name === "Home.xml";
      },
    })["Home.xml"];
  } catch (error) {
    throw isRefusal(error) ? error : damaged(fileName, "is cut short, damaged or not a Sweet Home 3D file");
  }
  if (unpacked) return strFromU8(unpacked);
  throw new Refusal(
    isOld
      ? `“${fileName}” is in Sweet Home 3D’s old format. Open it in version 5.3 or later, save it again, and choose the new file.`
      : `“${fileName}” is an archive with no Sweet Home 3D plan in it. Choose the .sh3d file itself.`,
  );
}

export function readSweetHome(bytes: Uint8Array, fileName: string): Level[] {
  const levels = new Map<string, Level>();
  const path: { tag: string; level: string; isHidden: boolean }[] = [];
  let selected: string | undefined;
  let room: DrawnRoom | undefined;

  const checkCount = (count: number, what: keyof typeof MOST) => refuseTooMany(count, what, fileName);

  function levelOf(id: string): Level {
    const level = levels.get(id) ?? {
      name: "",
      isSelected: id === selected,
      isViewable: true,
      elevation: 0,
      walls: [],
      rooms: [],
      openings: [],
      furniture: [],
      unread: [],
    };
    checkCount(levels.set(id, level).size, "levels");
    return level;
  }

  const parser = new Parser();
  parser.on("openTag", (tag, attributesOf, decode) => {
    const parent = path.at(-1);
    const attributes = attributesOf();
    const text = (key: string) =>
      decode(attributes[key] ?? "")
        .trim()
        .slice(0, 200);
    const number = (key: string, usual = Number.NaN) => {
      const value = text(key) === "" ? usual : Number(text(key));
      if (Math.abs(value) <= FURTHEST_METRES * 100) return value;
      throw damaged(
        fileName,
        `has a “${tag}” whose “${key}” is missing, not a number or beyond ${FURTHEST_METRES / 1000} km`,
      );
    };
    const metres = (key: string, usual?: number) => number(key, usual) / 100;
    const point = (x: string, y: string) => ({ x: metres(x), y: metres(y) });
    const level = text(tag === "level" ? "id" : "level") || (parent?.level ?? "");
    const isHidden = !!parent?.isHidden || text("visible") === "false";
    if (path.push({ tag, level, isHidden }) > LIMITS.xmlDepth)
      throw damaged(fileName, `is nested more than ${LIMITS.xmlDepth} deep, so ungroup its furniture`);

    if (!parent) {
      if (tag !== "home") throw damaged(fileName, "does not describe a home");
      selected = text("selectedLevel");
    } else if (tag === "level")
      Object.assign(levelOf(level), {
        name: text("name"),
        elevation: text("elevation") === "" ? undefined : metres("elevation"),
        isViewable: text("viewable") !== "false",
      });
    else if (NOTES.has(tag)) levelOf(level).unread.push({ reason: "drawing", name: NOTES.get(tag) ?? tag });
    else if (PIECES.includes(tag) && isHidden)
      levelOf(level).unread.push({ reason: "hidden", name: text("name") });
    else if (tag === "wall") {
      const [from, to] = [point("xStart", "yStart"), point("xEnd", "yEnd")];
      const wall = { from, to, thickness: Math.abs(metres("thickness", 10)), arc: number("arcExtent", 0) };
      checkCount(levelOf(level).walls.push(wall), "walls");
    } else if (tag === "room") {
      room = { name: text("name"), outline: [], hasFloor: text("floorVisible") !== "false" };
      checkCount(levelOf(level).rooms.push(room), "rooms");
    } else if (tag === "point" && parent.tag === "room" && room)
      checkCount(room.outline.push(point("x", "y")), "corners");
    else if (PIECES.includes(tag)) {
      const list = tag === "doorOrWindow" || text("doorOrWindow") === "true" ? "openings" : "furniture";
      const piece = {
        name: text("name"),
        catalogueId: text("catalogId"),
        at: point("x", "y"),
        angle: number("angle", 0),
        width: metres("width"),
        depth: metres("depth"),
        height: metres("height", 0),
        elevation: metres("elevation", 0),
      };
      checkCount(levelOf(level)[list].push(piece), list);
    }
  });
  parser.on("closeTag", () => path.pop());
  parser.on("error", () => {
    throw damaged(fileName, "is damaged: its plan is not well-formed XML");
  });
  parser.write(homeXml(bytes, fileName)).end();
  if (path.length > 0) throw damaged(fileName, "is cut short");
  return [...levels.values()];
}
