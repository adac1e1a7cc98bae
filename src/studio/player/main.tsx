import "../controls/base.css";
import { createRoot } from "react-dom/client";
import { shareColours } from "../controls/task-colour";
import { unpacked } from "../views/run/player-data";
import { Player } from "./player";

const root = createRoot(document.getElementById("root") as HTMLElement);

unpacked(document.getElementById("player-data")?.textContent ?? "").then(
  (data) => {
    document.title = data.name;
    shareColours("model", data.colours);
    root.render(<Player data={data} />);
  },
  () =>
    root.render(
      <p className="card">This file holds no run, or is damaged. Export it again from Understudy.</p>,
    ),
);
