export type Graphics = "card" | "software" | "none";

let known: Graphics | undefined;

/** What this browser draws 3D with. */
export function graphics(): Graphics {
  if (!known) {
    const gl = document.createElement("canvas").getContext("webgl2");
    const names = gl?.getExtension("WEBGL_debug_renderer_info");
    const renderer = String(gl?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    known = !gl ? "none" : /swiftshader|llvmpipe|software|basic render/i.test(renderer) ? "software" : "card";
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return known;
}

/** Without a graphics card, antialiasing would halve the frame rate, so a still (no `quality`) gets more pixels instead. */
export function pixelRatio(quality?: number): number {
  if (graphics() === "card") return Math.min(2, devicePixelRatio) * (quality ?? 1);
  return Math.min(1, devicePixelRatio) * (quality ?? 1.5);
}
