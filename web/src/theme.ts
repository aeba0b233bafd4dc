import { theme } from "./state";

/** Keep the page in the theme that this device chose. */
export function followTheme(): void {
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  const paint = () => {
    const system = prefersLight.matches ? "light" : "dark";
    document.documentElement.dataset.theme = theme.value === "system" ? system : theme.value;
  };
  prefersLight.addEventListener("change", paint);
  theme.follow(paint);
  paint();
}
