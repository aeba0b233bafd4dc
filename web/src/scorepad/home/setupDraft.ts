// The edition and players of last time, which are those of the next game until they are changed.

import { freePaint } from "../../faces/seats";
import { nameKey, tidy } from "../../household/names";
import { addPerson, personById } from "../../household/people";
import { PAINTS } from "../../pieces/Token";
import type { LogHead, LogPlayer } from "../../protocol";
import { stored } from "../../stored";
import { say } from "../../words";
import { colourName, isUnnamed } from "../describe";
import { type Head, toldApart } from "../log";
import { boxOf, newHead, RIVALS } from "../rules/boxes";

const nobodies = PAINTS.slice(0, 3).map((paint): LogPlayer => ({ name: "", paint, bot: false }));
const draft = stored<LogHead>("scorepad", { ...newHead("royale", []), players: nobodies });

/** People are under the names that they have now. */
export function setupDraft(): LogHead {
  const players = draft.value.players.map((player) => ({
    ...player,
    name: personById(player.person)?.name || player.name,
  }));
  // A solo draft with another `tie_break` has the four rounds that solo games once had unasked.
  const { edition, tie_break, rounds } = draft.value;
  const unasked = edition === "solo" && tie_break !== "together" && rounds === 4;
  return {
    ...draft.value,
    players,
    rounds: unasked ? boxOf(edition).rounds : rounds,
    tie_break: edition === "solo" ? "together" : boxOf(edition).tieBreak,
  };
}

export function changeDraft(part: Partial<LogHead>): void {
  draft.value = { ...setupDraft(), ...part };
}

/** A name that two of these seats have, which would be one person playing twice. */
export function nameTwice(players: LogPlayer[]): string | undefined {
  const names = players.map(({ name }) => nameKey(name));
  return players.find((_, place) => names[place] && names.indexOf(names[place]) < place)?.name;
}

/** A typed name is the person who has it, or a new one. */
export function withPerson(player: LogPlayer): LogPlayer {
  const { name, paint, person } = player;
  if (!tidy(name) || isUnnamed(tidy(name))) return { ...player, person: "" };
  const listed = personById(person);
  return { ...player, person: listed && !listed.removed ? listed.id : addPerson(name, { paint }) };
}

/** A player with no name goes by their colour. */
export function draftedHead(): Head {
  const { players: all, ...rules } = setupDraft();
  const { edition } = rules;
  const players = all
    .slice(0, boxOf(edition).most)
    .map((player) => ({ ...player, name: tidy(player.name) || colourName(player.paint) }));
  for (let rival = 0; edition === "solo" && rival < RIVALS; rival++) {
    players.push({ name: say(`colour.rival${rival + 1}`), paint: freePaint(players), bot: true });
  }
  const { played, finished, players: seated } = newHead(edition, toldApart(players));
  return { ...rules, played, finished, players: seated };
}
