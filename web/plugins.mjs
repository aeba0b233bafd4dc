// Modules that are gathered from folders, so that a new tile or language needs no list.
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";

const WORDS = "../src/vegasdice/words";

const gathered = (name, load) => ({
  name,
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${name}`) }, ({ path }) => ({ path, namespace: name }));
    build.onLoad({ filter: /./, namespace: name }, ({ path }) => load(path.split("/")[1]));
  },
});

export const tileArt = gathered("all-tile-art", async () => {
  const ids = (await readdir("src/tiles/art")).map((file) => basename(file, ".tsx")).sort();
  const imports = ids.map((id) => `import ${id} from "./${id}";`).join("");
  return { contents: `${imports}export default {${ids}};`, resolveDir: "src/tiles/art" };
});

/** These files of each catalogue. English is built in, and the others load when asked for. */
export function words(files) {
  const read = async (code) => {
    const paths = files.map((file) => `${WORDS}/${code}/${file}.json`).filter(existsSync);
    const texts = await Promise.all(paths.map((path) => readFile(path, "utf8")));
    return Object.assign({}, ...texts.map((text) => JSON.parse(text)));
  };
  return gathered("all-words", async (code) => {
    const parsed = (entries) => `JSON.parse(${JSON.stringify(JSON.stringify(entries))})`;
    if (code) return { contents: `export default ${parsed(await read(code))};` };
    const codes = (await readdir(WORDS)).filter((one) => existsSync(`${WORDS}/${one}/game.json`));
    const languages = [];
    for (const one of codes) {
      const name = JSON.stringify((await read(one)).language);
      const entries = one === "en" ? "english" : `(await import("all-words/${one}")).default`;
      languages.push(`"${one}": { name: ${name}, load: async () => ${entries} }`);
    }
    const english = `export const english = ${parsed(await read("en"))};`;
    return { contents: `${english}export const languages = {${languages}};` };
  });
}
