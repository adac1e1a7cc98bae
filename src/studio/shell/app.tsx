import { lazy, type ReactElement, Suspense } from "react";
import { useProjectStore } from "../project/store";
import { Confirmation } from "./confirm";
import { DropAnywhere } from "./drop-anywhere";
import { FirstScreen } from "./first-screen";
import { MessageStack } from "./message-stack";
import "./shell.css";

const Workspace = lazy(() => import("./workspace"));

export function App(): ReactElement {
  const projectId = useProjectStore((state) => state.id);
  return (
    <>
      <Suspense>{projectId ? <Workspace key={projectId} /> : <FirstScreen />}</Suspense>
      <Confirmation />
      <DropAnywhere />
      <MessageStack />
    </>
  );
}
