import type { Colour } from "../describe";
import type { Mood } from "../faces/Face";
import type { Event } from "../protocol";
import type { Frame } from "./director";

export const WINS = ["paid", "award", "award_chips", "bonus"];

/** All who were tied out at the casino of this event. */
export const tiedWith = (event: Event, log: Event[]): Colour[] =>
  log.flatMap(({ kind, round, casino, tile, who }) =>
    kind === "tied" && round === event.round && casino === event.casino && tile === event.tile
      ? (who ?? [])
      : [],
  );

/** How a player feels about what is being shown. */
export function moodOf(colour: Colour, { scene, outcome, upset, log }: Frame): Mood {
  const fate = outcome?.find(({ who }) => who === colour);
  if (fate) return fate.kind === "paid" ? "happy" : "sad";
  if (scene?.kind === "tied") return tiedWith(scene, log).includes(colour) ? "sad" : "calm";
  if (scene?.kind.startsWith("kicked")) {
    if (scene.who === colour) return "sly";
    if (scene.transfers[0]?.colour === colour) return "shocked";
  }
  if (scene?.who === colour) {
    if (WINS.includes(scene.kind)) return "happy";
    if (/fined|award_nothing|lost|gave/.test(scene.kind)) return "sad";
  }
  const last = log.at(-1);
  if (last?.who === colour && ["rolled", "black"].includes(last.kind)) return "eager";
  if (upset?.by === colour) return "sly";
  if (upset?.victims.includes(colour)) return upset.kind === "tie" ? "sad" : "shocked";
  return "calm";
}
