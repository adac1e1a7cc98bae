/** A label on the screen, by the middle of its bottom edge. */
export type Label = { left: number; top: number; width: number; height: number };

const GAP = 2;

/** How far to lift each label so that it hides none of those before it. */
export function liftsOf(labels: Label[]): number[] {
  const placed: Label[] = [];
  return labels.map((label) => {
    let { top } = label;
    const inColumn = placed.filter(
      (other) => Math.abs(other.left - label.left) < (other.width + label.width) / 2,
    );
    for (const other of inColumn.sort((a, b) => b.top - a.top))
      if (top > other.top - other.height && top - label.height < other.top)
        top = other.top - other.height - GAP;
    placed.push({ ...label, top });
    return label.top - top;
  });
}

/** How far to the right to move a label so that the stage shows all of it. It never leaves the point it stands on. */
export function nudgeOf({ left, width }: Label, stageWidth: number): number {
  const reach = width / 2 + GAP;
  const nudge = Math.max(0, reach - left) - Math.max(0, left + reach - stageWidth);
  return Math.round(Math.max(-reach, Math.min(reach, nudge)));
}
