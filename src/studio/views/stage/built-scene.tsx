import type { ReactNode } from "react";
import type { Actor } from "./actors/appearance";
import { Animal } from "./figures/animal";
import { AnimatedPerson } from "./figures/animated-person";
import { Ball } from "./figures/ball";
import type { FigureMesh } from "./figures/figure-mesh";
import { type Building, useBuilt } from "./meshes/use-built";
import { Scene, type SceneProps } from "./scene";
import { buildScenery } from "./scenery/scenery";

const NOBODY: FigureMesh[] = [];

function meshFor(figure: Actor["figure"], number: number): FigureMesh {
  if (figure === "ball") return new Ball();
  return figure === "dog" || figure === "cat" ? new Animal(figure) : new AnimatedPerson(figure, number);
}

/** The figures come as JSON, so that another run with the same cast keeps its meshes. */
function* buildFigures(figures: string): Building<FigureMesh[]> {
  const all: Actor["figure"][] = JSON.parse(figures);
  const meshes: FigureMesh[] = [];
  for (const [index, figure] of all.entries()) {
    meshes.push(meshFor(figure, all.slice(0, index).filter((other) => other === figure).length));
    yield;
  }
  return meshes;
}

/** The scene, once its scenery and its figures have been built. */
export function BuiltScene(props: SceneProps): ReactNode {
  const figures = JSON.stringify(props.actors.map(({ figure }) => figure));
  const scenery = useBuilt(buildScenery, props.site);
  const meshes = useBuilt(buildFigures, figures);
  if (!scenery || !meshes) return null;
  return (
    <Scene
      {...props}
      site={scenery.plan}
      scenery={scenery.result}
      figures={meshes.plan === figures ? meshes.result : NOBODY}
    />
  );
}
