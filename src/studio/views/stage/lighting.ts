// Lamps and sunbeams are painted on one small map of the plan, which every surface reads. Real lights and shadow maps
// would cost a software renderer most of its frame rate.
import { CanvasTexture, Color, LinearFilter, type Material, Mesh, type Object3D, Vector4 } from "three";
import { MINUTE_MS } from "../../../engine/calendar";
import { boxAround, moved, onBox } from "../../../engine/site/geometry";
import { boxOfOpening } from "../../../engine/site/obstacles";
import { isOutdoors, type Room, roomAt, type Site } from "../../../engine/site/site";
import type { Appearance } from "./actors/appearance";
import { type Daylight, daylightAt } from "./daylight";
import { floorCanvas, pathThrough } from "./scenery/floor-pictures";
import { SILL, WINDOW_TOP } from "./scenery/walls";

const SUN_MOVES_EVERY_MS = 10 * MINUTE_MS;
const LAMP_SPACING_METRES = 4.5;
/** On a ward, these are lit all night. */
const ALWAYS_LIT: Room["kind"][] = ["corridor", "office"];

const VERTEX = `
  vec4 onStage = vec4(transformed, 1.0);
  #ifdef USE_INSTANCING
    onStage = instanceMatrix * onStage;
  #endif
  onStage = modelMatrix * onStage;
  vOnPlan = vec3((onStage.xz - uPlan.xy) * uPlan.zw, onStage.y);`;

/** The map's red is lamplight, and its green sunlight on the floor. */
const FRAGMENT = `
  vec2 lit = texture2D(uLights, vOnPlan.xy).rg;
  outgoingLight *= mix(uAmbient, vec3(1.12, 0.92, 0.64), lit.r * uDark)
    + vec3(0.36, 0.3, 0.14) * lit.g * (1.0 - uDark) * step(vOnPlan.z, 0.04);`;

export class Lighting {
  readonly #uniforms = {
    uLights: { value: null as CanvasTexture | null },
    uPlan: { value: new Vector4() },
    uAmbient: { value: new Color() },
    uDark: { value: 0 },
  };
  readonly #lit = new WeakSet<Material>();
  #map: { site: Site; pen: CanvasRenderingContext2D; painted?: string } | undefined;

  /** Makes everything solid under `root` take this light. */
  fallOn<Root extends Object3D>(root: Root): Root {
    root.traverse((object) => {
      const material = object instanceof Mesh && (object.material as Material);
      if (!material || material.transparent || object.userData.glows) return;
      if (this.#lit.has(material)) return;
      this.#lit.add(material);
      const { onBeforeCompile: own } = material;
      material.customProgramCacheKey = () => `lit ${own}`;
      material.onBeforeCompile = (shader, renderer) => {
        own(shader, renderer);
        Object.assign(shader.uniforms, this.#uniforms);
        shader.vertexShader = `uniform vec4 uPlan; varying vec3 vOnPlan;\n${shader.vertexShader.replace("#include <project_vertex>", `$&${VERTEX}`)}`;
        shader.fragmentShader = `uniform sampler2D uLights; uniform vec3 uAmbient; uniform float uDark; varying vec3 vOnPlan;\n${shader.fragmentShader.replace("#include <opaque_fragment>", `${FRAGMENT}\n$&`)}`;
      };
    });
    return root;
  }

  /** After dark, a room is lit while someone is awake in it. `look` changes only with a visible change of light. */
  show(site: Site, atMs: number, people: Appearance[]): Daylight & { look: string } {
    const map = this.#map?.site === site ? this.#map : this.#survey(site);
    const daylight = daylightAt(atMs);
    this.#uniforms.uAmbient.value = daylight.ambient;
    this.#uniforms.uDark.value = daylight.dark;
    const awake =
      daylight.dark > 0
        ? people.filter(({ pose, isAway, isPet }) => pose !== "sleep" && !isAway && !isPet)
        : [];
    const occupied = new Set(awake.map(({ at }) => roomAt(site, at)));
    const isWard = site.rooms.some(({ kind }) => kind === "patient-room");
    const lit = site.rooms.filter(
      (room) => !isOutdoors(room) && (occupied.has(room) || (isWard && ALWAYS_LIT.includes(room.kind))),
    );
    const { sun } = daylightAt(atMs - (atMs % SUN_MOVES_EVERY_MS));
    const painted = JSON.stringify([sun, lit.map(({ id }) => id)]);
    if (painted !== map.painted && this.#uniforms.uLights.value) {
      map.painted = painted;
      paint(map.pen, site, lit, sun);
      this.#uniforms.uLights.value.needsUpdate = true;
    }
    const shades = [daylight.ambient.getHex(), daylight.sky.getHex(), Math.round(daylight.dark * 255)];
    return { ...daylight, look: `${shades} ${painted}` };
  }

  dispose(): void {
    this.#uniforms.uLights.value?.dispose();
  }

  #survey(site: Site): { site: Site; pen: CanvasRenderingContext2D; painted?: string } {
    const { box, canvas, pen } = floorCanvas(site, 18);
    const { centre, width, depth } = box;
    this.dispose();
    const settings = { flipY: false, generateMipmaps: false, minFilter: LinearFilter };
    this.#uniforms.uLights.value = Object.assign(new CanvasTexture(canvas), settings);
    this.#uniforms.uPlan.value.set(centre.x - width / 2, centre.y - depth / 2, 1 / width, 1 / depth);
    this.#map = { site, pen };
    return this.#map;
  }
}

function paint(pen: CanvasRenderingContext2D, site: Site, lit: Room[], sun: Daylight["sun"]): void {
  const inside = (room: Room, draw: () => void) => {
    pen.save();
    pen.clip(pathThrough(room.outline));
    pen.globalCompositeOperation = "lighten";
    draw();
    pen.restore();
  };
  pen.save();
  pen.resetTransform();
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
  for (const room of lit) inside(room, () => paintLamps(pen, room));
  if (!sun) return;
  const windows = site.walls.flatMap((wall) =>
    wall.openings.flatMap((opening) => (opening.kind === "window" ? boxOfOpening(wall, opening) : [])),
  );
  for (const box of windows) {
    const [before, behind] = [-0.2, 0.2].map((metres) => roomAt(site, moved(box.centre, sun.rays, metres)));
    if (!behind || (before && !isOutdoors(before))) continue;
    inside(behind, () => {
      pen.fillStyle = "#0f0";
      for (const pane of [-1, 1]) {
        const [near, far] = [0.04, box.depth / 2 - 0.04].map((along) => onBox(box, 0, pane * along));
        const [low, high] = [SILL, WINDOW_TOP].map((height) =>
          [near, far].map((edge) => moved(edge, sun.rays, height * sun.run)),
        );
        pen.fill(pathThrough([...low, ...high.toReversed()]));
      }
    });
  }
}

function paintLamps(pen: CanvasRenderingContext2D, room: Room): void {
  const { centre, width, depth } = boxAround(room.outline);
  const spread = (middle: number, metres: number) => {
    const length = Math.max(1, Math.round(metres / LAMP_SPACING_METRES));
    return Array.from({ length }, (_, lamp) => middle + metres * ((lamp + 0.5) / length - 0.5));
  };
  for (const x of spread(centre.x, width)) {
    for (const y of spread(centre.y, depth)) {
      const glow = pen.createRadialGradient(x, y, 0.5, x, y, 3.6);
      glow.addColorStop(0, "#f00");
      glow.addColorStop(1, "#500");
      pen.fillStyle = glow;
      pen.fillRect(x - 5, y - 5, 10, 10);
    }
  }
}
