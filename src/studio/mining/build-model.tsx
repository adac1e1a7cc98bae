import { Workflow } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../controls/button";
import { showTab } from "../project/view";
import { remine } from "./remine";

async function build(): Promise<void> {
  if (await remine("Build model")) showTab("Model");
}

export function BuildModel(): ReactElement {
  return (
    <Button variant="primary" icon={Workflow} onPress={() => void build()}>
      Build model
    </Button>
  );
}
