import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
} from "mediabunny";
import { Refusal } from "../../../../engine/refusal";
import type { Playhead } from "../../../views/timeline/playhead";

const LONGEST_SECONDS = 180;
const FRAME_SECONDS = 1 / 31;

/**
 * Plays, and films until playback stops. The clip's time is the playhead's own, which waits for each frame, so a slow
 * machine takes longer and makes the same clip. Undefined if nothing was played.
 */
export async function film(
  canvas: HTMLCanvasElement,
  paint: () => void,
  playhead: Playhead,
): Promise<Blob | undefined> {
  // Browsers keep their video encoder from pages that came over plain http.
  if (!isSecureContext)
    throw new Refusal(
      "The browser makes video only for pages served over https, and this one came over plain http. Save a picture or an offline player instead.",
    );
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], {
    width: canvas.width,
    height: canvas.height,
  });
  if (!codec) throw new Refusal("This browser cannot make video. Try another, or save a picture.");
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality: new Quality("high") });
  output.addVideoTrack(source);
  await output.start();

  const firstSeconds = playhead.getState().playedSeconds;
  let frames = 0;
  playhead.setState({ playing: true, isFilmed: true });
  try {
    for (let dueSeconds = 0; dueSeconds < LONGEST_SECONDS; ) {
      await new Promise(requestAnimationFrame);
      const { playing, playedSeconds } = playhead.getState();
      const seconds = playedSeconds - firstSeconds;
      if (!playing) break;
      if (seconds < dueSeconds) continue;
      paint();
      playhead.setState({ isHeld: true });
      await source.add(frames++ === 0 ? 0 : seconds, FRAME_SECONDS);
      playhead.setState({ isHeld: false });
      dueSeconds = seconds + FRAME_SECONDS;
    }
  } finally {
    playhead.setState({ playing: false, isFilmed: false, isHeld: false });
  }
  await (frames > 0 ? output.finalize() : output.cancel());
  return output.target.buffer ? new Blob([output.target.buffer], { type: "video/mp4" }) : undefined;
}
