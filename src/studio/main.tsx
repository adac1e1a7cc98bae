import "./base.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app";

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
