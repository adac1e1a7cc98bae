import { Moon, Sun } from "lucide-react";
import { type ReactElement, useLayoutEffect } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { IconButton } from "./button";

type Theme = "light" | "dark";

const useTheme = create<{ chosen?: Theme }>()(persist(() => ({}), { name: "understudy-theme" }));

/** Follows the system until the user chooses. */
export function ThemeButton(): ReactElement {
  const chosen = useTheme((state) => state.chosen);
  const theme = chosen ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const other = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  return (
    <IconButton
      icon={other === "dark" ? Moon : Sun}
      label={`Use the ${other} theme`}
      onPress={() => useTheme.setState({ chosen: other })}
    />
  );
}
