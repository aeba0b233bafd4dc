// A position in a link: its version, and its draft as deflated JSON in URL-safe base 64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { toBase64 } from "../base64";
import type { Draft } from "../protocol";

const VERSION = 2;
/** What the server takes in one request. */
const MOST_BYTES = 16_000;

export function pathTo(draft: Draft): string {
  const text = toBase64(deflateSync(strToU8(JSON.stringify(draft))));
  return `ask/${VERSION}/${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export const linkTo = (draft: Draft): string => new URL(`./#/${pathTo(draft)}`, location.href).href;

/** From what follows `ask/`. The coach has yet to check that it is a draft. */
export function draftIn(link: string): [draft: Draft, version: number] | undefined {
  const [version, text = ""] = link.split("/");
  try {
    const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) }));
    return ["1", "2"].includes(version) ? [JSON.parse(json), Number(version)] : undefined;
  } catch {}
}
