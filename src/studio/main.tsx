import "./base.css";
import { createRoot } from "react-dom/client";
import { startAutosave } from "./project/autosave";
import { startKeepingInFile } from "./project/own-file";
import { resume } from "./project/resume";
import { trackUnexported } from "./project/unexported";
import { App } from "./shell/app";
import { keepOfflineCopy } from "./shell/offline";

const root = createRoot(document.getElementById("root") as HTMLElement);
root.render(null);
startAutosave();
trackUnexported();
startKeepingInFile();
keepOfflineCopy();
// The graph measures its labels in this font, and would otherwise measure them in the fallback.
const font = document.fonts.load('14px "Inter Variable"');
void Promise.allSettled([resume(), font]).then(() => root.render(<App />));
