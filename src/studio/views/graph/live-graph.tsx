import { type ReactElement, useMemo } from "react";
import { drawingOf } from "./drawing/drawing";
import { layoutName } from "./layout/layout-memory";
import { LitGraph, type LitProps } from "./lit-graph";
import { useLayout } from "./use-layout";
import { useTransitions } from "./use-transitions";

/** A lit graph that lays itself out. */
export function LiveGraph(props: LitProps): ReactElement {
  const { model, procedure } = props;
  const transitions = useTransitions(model, procedure);
  const laidOut = useLayout(
    useMemo(() => drawingOf(model, procedure, {}, transitions), [model, procedure, transitions]),
    layoutName({ model, procedure }),
  );
  return <LitGraph {...props} laidOut={laidOut} />;
}
