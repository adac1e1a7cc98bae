import "../base.css";
import { createRoot } from "react-dom/client";
import { shareColours } from "../controls/task-colour";
import { Player } from "./player";
import { unpacked } from "./programme";

const root = createRoot(document.getElementById("root") as HTMLElement);

unpacked(document.getElementById("programme")?.textContent ?? "").then(
  (programme) => {
    document.title = programme.name;
    shareColours("model", programme.colours);
    root.render(<Player programme={programme} />);
  },
  () =>
    root.render(
      <p className="card">This file holds no run, or is damaged. Export it again from Understudy.</p>,
    ),
);
