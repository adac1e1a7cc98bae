// The picture that a plan is traced over: its fields, and the question that sets its scale.

import { ImagePlus, Move, Ruler } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { direction, distance, moved } from "../../../../engine/site/geometry";
import { lengthOf, type Segment, shifted } from "../../../../engine/site/segments";
import type { Picture, Site } from "../../../../engine/site/site";
import { Button, DeleteButton } from "../../../controls/button";
import { Dialog } from "../../../controls/dialog";
import { LiveField } from "../../../controls/fields/live-field";
import { typedNumber } from "../../../controls/fields/typed-number";
import { commitSite } from "../../../state/edits/commit-site";
import { report } from "../../../state/messages/messages";
import { getSourceFile, useFilesPut } from "../../../state/storage/source-files";
import { select, takeTool } from "./editor-state";
import { openPicture } from "./open-picture";

const LONGEST_METRES = 1000;

/** `null` if the project came without it. */
export function usePictureUrl(hash: string | undefined): string | null | undefined {
  const [found, setFound] = useState<{ hash: string; url: string | null }>();
  const filesPut = useFilesPut();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a missing picture may be supplied again
  useEffect(() => {
    if (!hash) return;
    const loading = getSourceFile(hash).then((blob) => (blob ? URL.createObjectURL(blob) : null));
    loading.then((url) => setFound({ hash, url }), report);
    return () => void loading.then((url) => url && URL.revokeObjectURL(url), report);
  }, [hash, filesPut]);
  return found && found.hash === hash ? found.url : undefined;
}

export function PictureFields({ site, isMissing }: { site: Site; isMissing: boolean }): ReactElement {
  const { picture, ...bare } = site;
  if (!picture || isMissing) {
    return (
      <div className="stack editor-wide">
        <FileTrigger
          acceptedFileTypes={["image/*"]}
          onSelect={(files) => files?.[0] && void openPicture(files[0]).catch(report)}
        >
          <Button icon={ImagePlus}>Trace over a picture of the plan</Button>
        </FileTrigger>
        {isMissing && <p className="soft small">This project came without its picture. Choose it again.</p>}
      </div>
    );
  }
  return (
    <div className="row editor-wide">
      <span className="field-label grow">Picture</span>
      <Button size="small" icon={Ruler} onPress={() => takeTool({ kind: "scale" })}>
        Set scale
      </Button>
      <Button size="small" icon={Move} onPress={() => takeTool({ kind: "slide" })}>
        Move
      </Button>
      <DeleteButton label="Remove the picture" onPress={() => commitSite("remove the picture", bare)} />
    </div>
  );
}

/** The line's first end stays where it is. */
function scaled(picture: Picture, line: Segment, metres: number): Picture {
  const factor = metres / lengthOf(line);
  const at = shifted(
    moved(line.from, direction(line.from, picture.at), distance(line.from, picture.at) * factor),
  );
  return { ...picture, at, width: picture.width * factor, depth: picture.depth * factor };
}

type ScaleDialogProps = { site: Site; picture: Picture; line: Segment };

export function ScaleDialog({ site, picture, line }: ScaleDialogProps): ReactElement {
  const [typed, setTyped] = useState("");
  const reading = typedNumber(typed, { min: 0.1, max: LONGEST_METRES, unit: "m" });
  const isLength = "value" in reading;
  function apply(): void {
    if (!isLength) return;
    commitSite("scale the picture", { ...site, picture: scaled(picture, line, reading.value) });
    select([]);
  }
  return (
    <Dialog
      title="How long is that line?"
      onClose={() => select([])}
      actions={
        <Button variant="primary" isDisabled={!isLength} onPress={apply}>
          Set the scale
        </Button>
      }
    >
      <LiveField
        label="Real length in metres"
        hint={typed && !isLength ? reading.fault : "For example, 4.5"}
        autoFocus
        inputMode="decimal"
        value={typed}
        onChange={setTyped}
        onKeyDown={({ key }) => key === "Enter" && apply()}
      />
    </Dialog>
  );
}
