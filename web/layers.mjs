// Has Biome check that the folders of src/ import one way, imports of types included.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder imports only from the lines below its own. */
const LAYERS = [
  ["start"],
  ["practice", "learn"],
  ["coach"],
  ["position"],
  ["table"],
  ["people", "boulevard", "hints"],
  ["tiles"],
  ["board", "setup", "scorepad"],
  ["reference", "invite", "household"],
  ["relay"],
  ["options", "pocket"],
  ["faces"],
  ["pieces"],
  ["ui", "audio", "styles"],
  ["net"],
];

const folders = LAYERS.flat();
for (const entry of readdirSync("src", { withFileTypes: true })) {
  if (entry.isDirectory() && !folders.includes(entry.name)) {
    console.error(`src/${entry.name}/ needs a place in web/layers.mjs.`);
    process.exit(1);
  }
}

function forbid(files, above, ups = ["..", "../..", "../../.."]) {
  const paths = above.flatMap((folder) => ups.map((up) => `${up}/${folder}`));
  const group = paths.flatMap((path) => [path, `${path}/**`]);
  const patterns = [{ group, message: "Imports point down the list in web/layers.mjs." }];
  const noRestrictedImports = { level: "error", options: { patterns } };
  return { includes: [files], linter: { rules: { style: { noRestrictedImports } } } };
}

const overrides = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const above = LAYERS.slice(0, depth + 1).flat();
    const others = above.filter((other) => other !== folder);
    return forbid(`**/src/${folder}/**`, others);
  }),
);
// The loose files, such as words.ts, lie below every folder. main.tsx lies above them all.
overrides.push(forbid("**/src/*.ts", folders, ["."]));

const scratch = mkdtempSync(join(tmpdir(), "layers-"));
writeFileSync(join(scratch, "biome.json"), JSON.stringify({ overrides }));
const biome = ["node_modules/@biomejs/biome/bin/biome", "lint", `--config-path=${scratch}`];
const { status } = spawnSync(
  process.execPath,
  [...biome, "--only=style/noRestrictedImports", "src"],
  { stdio: "inherit" },
);
rmSync(scratch, { recursive: true });
process.exit(status ?? 1);
