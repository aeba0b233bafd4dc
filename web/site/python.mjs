// Packs Python for the browser. It is compiled by the same Pyodide that will run it, since
// starting from source takes more than twice as long.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide, version } from "pyodide";

const PYODIDE = "node_modules/pyodide";
const CACHE = "node_modules/.cache/site";
const UNUSED_STDLIB =
  /^(_pyrepl|bdb|doctest|ftplib|http|imaplib|mailbox|optparse|pdb|pickletools|plistlib|poplib|pstats|pydoc|smtplib|sqlite3|unittest|wsgiref|xmlrpc)\b/;
const UNUSED_FILES =
  /^bin\/|(^|\/)(tests|f2py|include|_examples|_pyinstaller)\/|_tests\.|\.(pyi|pxd|a|md|lock)$|\.dist-info\//;

const NEEDS_DOCSTRINGS = /^(_?pyodide|numpy|vegasdice)\//;

let compiler;

async function compile(path, source) {
  compiler ??= (await loadPyodide()).runPython(`
import marshal
from importlib.util import MAGIC_NUMBER

def to_pyc(path, source, optimize):
    # The flags say that it is never checked against a source.
    header = MAGIC_NUMBER + b"\\1" + bytes(11)
    return header + marshal.dumps(compile(source.to_bytes(), path, "exec", optimize=optimize))
to_pyc`);
  const pyc = compiler(path, new Uint8Array(source), NEEDS_DOCSTRINGS.test(path) ? 0 : 2);
  const bytes = pyc.toJs();
  pyc.destroy();
  return bytes;
}

/** The same files give the same bytes, so that an update fetches only what has changed. */
async function packed(files) {
  const hash = createHash("sha256").update(version + (await readFile(new URL(import.meta.url))));
  for (const [path, content] of files) hash.update(path).update(content);
  const kept = join(CACHE, hash.digest("hex"));
  return readFile(kept).catch(async () => {
    const entries = {};
    for (const [path, content] of files) {
      if (path.endsWith(".py")) entries[`${path}c`] = await compile(path, content);
      else entries[path] = content;
    }
    const bytes = gzipSync(zipSync(entries, { level: 0, mtime: "2000-01-01T00:00" }), { level: 9 });
    await mkdir(CACHE, { recursive: true });
    await writeFile(`${kept}.${process.pid}`, bytes);
    await rename(`${kept}.${process.pid}`, kept);
    return bytes;
  });
}

/** Every file under a folder, as [path, content]. */
export async function filesIn(folder) {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = found
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const files = [];
  for (const path of paths.sort()) {
    files.push([relative(folder, path).replaceAll("\\", "/"), await readFile(path)]);
  }
  return files;
}

/** Each part, gzipped by us because a plain host would send it as it is; and their licences. */
export async function packPython(stage, numpy) {
  const stdlib = Object.entries(unzipSync(await readFile(`${PYODIDE}/python_stdlib.zip`)));
  const parts = {
    runtime: gzipSync(await readFile(`${PYODIDE}/pyodide.asm.wasm`)),
    loader: gzipSync(await readFile(`${PYODIDE}/pyodide.asm.mjs`)),
    stdlib: await packed(stdlib.filter(([path]) => !UNUSED_STDLIB.test(path))),
  };
  const licences = [];
  const folders = { game: join(stage, "game"), sheets: join(stage, "sheets"), numpy };
  for (const [name, folder] of Object.entries(folders)) {
    const files = await filesIn(folder);
    parts[name] = await packed(files.filter(([path]) => !UNUSED_FILES.test(path)));
    for (const [path, text] of files) {
      if (/\.dist-info\/.*LICEN[SC]E[^/]*$/i.test(path)) licences.push(`${path}\n\n${text}`);
    }
  }
  const { info } = JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  return { parts, licences, lock: { info, packages: {} } };
}
