// While the camera and the light stand still, the scenery is drawn once and kept with its depth. Each frame then costs
// a copy and the things that move, which lets a machine without a graphics card play a whole ward sharply.
import type { Object3D, WebGLRenderer } from "three";

/** The scene in two parts. `look` changes whenever the fixed part would be drawn differently. */
export type SplitScene = { fixed: Object3D[]; moving: Object3D[]; look: string };

/** The renderer needs a stencil and no antialiasing, since only buffers of the same format can be copied. */
export class SceneryCache {
  readonly #gl: WebGL2RenderingContext;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #colour: WebGLRenderbuffer;
  readonly #depth: WebGLRenderbuffer;
  #size = "";
  #last: string | undefined;
  #kept: string | undefined;
  #isRefused = false;

  constructor(private readonly renderer: WebGLRenderer) {
    const gl = renderer.getContext() as WebGL2RenderingContext;
    this.#gl = gl;
    this.#framebuffer = gl.createFramebuffer();
    [this.#colour, this.#depth] = [gl.createRenderbuffer(), gl.createRenderbuffer()];
  }

  /** Nothing is kept until two frames in a row look alike. */
  draw(render: () => void, { fixed, moving, look }: SplitScene): void {
    const size = `${this.#gl.drawingBufferWidth} ${this.#gl.drawingBufferHeight}`;
    const [last, now] = [this.#last, `${size} ${look}`];
    this.#last = now;
    if (now !== last || this.#isRefused) {
      render();
      return;
    }
    if (now === this.#kept) this.#copy(this.#framebuffer, null);
    else {
      without(moving, render);
      if (size === this.#size) this.#copy(null, this.#framebuffer);
      else this.#keepAfresh();
      [this.#kept, this.#size] = [now, size];
    }
    this.renderer.autoClear = false;
    without(fixed, render);
    this.renderer.autoClear = true;
  }

  #keepAfresh(): void {
    const gl = this.#gl;
    this.renderer.state.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    for (const [buffer, format, attachment] of [
      [this.#colour, gl.RGBA8, gl.COLOR_ATTACHMENT0],
      [this.#depth, gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL_ATTACHMENT],
    ] as const) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, gl.drawingBufferWidth, gl.drawingBufferHeight);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
    this.#copy(null, this.#framebuffer);
    // WebGL leaves the canvas's formats to the browser.
    this.#isRefused = gl.getError() !== gl.NO_ERROR;
  }

  #copy(from: WebGLFramebuffer | null, to: WebGLFramebuffer | null): void {
    const [gl, { state }] = [this.#gl, this.renderer];
    const whole = [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight] as const;
    state.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
    state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
    gl.blitFramebuffer(...whole, ...whole, gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    state.bindFramebuffer(gl.FRAMEBUFFER, null);
  }
}

function without(objects: Object3D[], render: () => void): void {
  const shown = objects.filter(({ visible }) => visible);
  for (const object of shown) object.visible = false;
  render();
  for (const object of shown) object.visible = true;
}
