import { t } from "../../words";
import { Ask } from "../parts";
import type { Doubt } from "../rules/doubts";
import { warningsOf } from "../rules/warnings";
import { welcome } from "../storage/guests";
import { accept, gameIn, logs, write } from "../storage/localLogs";
import { questionOf } from "./answers";
import type { Open } from "./open";

export function DoubtCard({ log, game, writable, doubt }: Open & { doubt: Doubt }) {
  const { text, answers } = questionOf(game, doubt);
  function answer(place: number) {
    write(log.id, answers[place][1]);
    const now = gameIn(logs.get(log.id)) ?? game;
    if (log.role === "own") welcome(now.head.players);
    // Whoever said that both are right is not asked again.
    const answered = warningsOf(now).filter(({ entry }) => entry && entry.id in answers[place][1]);
    accept(
      log.id,
      answered.filter(({ id }) => id.startsWith("twice")),
    );
  }
  return (
    <Ask
      text={writable ? text : `${text} ${t("pad.doubt.following")}`}
      answers={writable ? answers.map(([words], n) => [words, () => answer(n)]) : []}
    />
  );
}
