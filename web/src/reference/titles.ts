import english from "box-names";
import { say } from "../words";

/** The box's 16, by the codes printed on them. */
export const TILES = [..."ABCDEFGH"].flatMap((letter) => [`${letter}1`, `${letter}2`]);

/** The name in the English box, and then the reader's if that is another. */
export const namesOf = (key: string): string[] => [...new Set([english[key], say(key)])];

export const tileTitle = (id: string): string => [id, ...namesOf(`tile.${id}.name`)].join(" · ");
export const moduleTitle = (name: string): string => namesOf(`module.${name}`).join(" · ");

const squeezed = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s·-]/g, "");
export const matches = (title: string, typed: string): boolean =>
  squeezed(title).includes(squeezed(typed));
