const WANTED_FRAME_MS = 1000 / 27;
const ROOMY_FRAME_MS = 1000 / 36;
/** Frames are judged in batches of about this long, by their median, so that one hitch changes nothing. */
const BATCH_MS = 500;
const FEWEST_FRAMES = 3;
const LOWEST = 0.4;
const STRAINED = 0.8;

/** How finely to draw while playing, as a share of the finest. It falls while frames are slow, and creeps back. */
export class Quality {
  level = 1;
  /** True from when the level falls far until it has fully recovered. */
  isStrained = false;
  #frames: number[] = [];
  #roomyBatches = 0;

  /** Told how long each frame took. */
  frame(ms: number): void {
    this.#frames.push(ms);
    if (this.#frames.length < FEWEST_FRAMES || this.#frames.reduce((a, b) => a + b) < BATCH_MS) return;
    const typicalMs = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    this.#frames = [];
    this.#roomyBatches = typicalMs < ROOMY_FRAME_MS ? this.#roomyBatches + 1 : 0;
    // A frame's cost goes with its area.
    if (typicalMs > WANTED_FRAME_MS * 1.1)
      this.level = Math.max(LOWEST, this.level * Math.max(0.75, Math.sqrt(WANTED_FRAME_MS / typicalMs)));
    else if (this.#roomyBatches >= 4) [this.level, this.#roomyBatches] = [Math.min(1, this.level * 1.1), 0];
    this.isStrained = this.level < (this.isStrained ? 1 : STRAINED);
  }
}
