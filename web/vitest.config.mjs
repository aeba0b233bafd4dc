import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vitest/config";
import { boxNames, emblems, tileArt, words } from "./plugins.mjs";

const catalogue = readdirSync("../src/vegasdice/words/en").map((file) => basename(file, ".json"));

export default defineConfig({
  plugins: [boxNames.vite, tileArt.vite, emblems.vite, words(catalogue).vite],
  test: {
    css: true,
    environment: "happy-dom",
    include: ["src/**/*.test.ts"],
    setupFiles: "vitest.setup.mjs",
  },
});
