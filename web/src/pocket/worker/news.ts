/** How much of one of Python's files is here, and the size of them all. */
export interface PartNews {
  part: string;
  done: number;
  total: number;
  /** It was here already. */
  kept: boolean;
}

/** Both workers download, and every page may show it. */
export const downloadNews = (root: URL) => new BroadcastChannel(`vegas-downloads ${root.pathname}`);
