// Runs ../relay on the real workerd, on loopback, until its input closes: `PORT [NAME=VALUE...]`.
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { Miniflare } from "miniflare";

const [port, ...settings] = process.argv.slice(2);
const config = JSON.parse(await readFile("../relay/wrangler.json", "utf8"));
const { outputFiles } = await build({
  entryPoints: [`../relay/${config.main}`],
  bundle: true,
  format: "esm",
  external: ["cloudflare:workers"],
  write: false,
});
const bindings = Object.fromEntries(settings.map((setting) => setting.split("=")));
const objects = config.durable_objects.bindings
  .filter(({ name }) => !(name in bindings))
  .map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]);
const relay = new Miniflare({
  host: "127.0.0.1",
  port: Number(port),
  // Otherwise it asks Cloudflare where this machine is.
  cf: false,
  modules: true,
  script: outputFiles[0].text,
  compatibilityDate: config.compatibility_date,
  durableObjects: Object.fromEntries(objects),
  bindings,
});
console.log((await relay.ready).href);
process.stdin.on("end", () => relay.dispose()).resume();
