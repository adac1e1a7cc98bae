import "./base.css";
import { createRoot } from "react-dom/client";
import { startAutosave } from "./project/autosave";
import { resume } from "./project/resume";
import { App } from "./shell/app";

startAutosave();
void resume().then(() => createRoot(document.getElementById("root") as HTMLElement).render(<App />));
