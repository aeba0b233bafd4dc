/** Filled in by `site/build.mjs`. Each script gets only the fields that it reads. */
declare const SITE: {
  python: Record<import("./downloads").Part, { path: string; size: number }>;
  lock: import("pyodide").Lockfile;
  /** The routes whose last answers are kept, each with its answer for an empty store. */
  answers: Record<string, string>;
  precache: { url: string; revision: string | null }[];
  /** The offline copy of each folder's page. */
  pages: Record<string, string>;
};
