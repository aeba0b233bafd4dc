// The household's reviewed games, by person.
import { computed, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { queueOf } from "../coach/puzzles";
import { usesCoach } from "../hints/background";
import { idFor, personOf, syncPeople } from "../household/people";
import { results } from "../household/results";
import { api } from "../net/api";
import type { Played, Progress } from "../protocol";
import { stored } from "../stored";
import { dailyId } from "./daily";

export type Game = Played & {
  table: string;
  played: number;
  daily: string | null;
  stop: string | null;
};

const ASK_MS = 500;
const progress = signal<Progress | null>(null);

/** The id of the person whom these pages are about. */
export const chosen = stored("student", "");

export const idOf = (player: { name: string; person?: string | null }): string =>
  personOf(player)?.id ?? idFor(player.name);

/** Each person's games, the newest first. Whoever played last comes first. */
export const students = computed(() => {
  const found = new Map<string, Game[]>();
  const games = [...(progress.value?.games ?? [])].sort((a, b) => b.played - a.played);
  for (const { people, ...game } of games) {
    for (const player of people) {
      const id = idOf(player);
      if (!found.has(id)) found.set(id, []);
      found.get(id)?.push({ ...player, ...game });
    }
  }
  return found;
});

export const student = computed(() =>
  students.value.has(chosen.value) ? chosen.value : [...students.value.keys()][0],
);

export const gamesOfStudent = computed(() => students.value.get(student.value) ?? []);

export function puzzleQueue() {
  const all = gamesOfStudent.value.flatMap(({ table, puzzles }) =>
    puzzles.map((number) => ({ table, number })),
  );
  return queueOf(all, results.latest, Date.now());
}

async function load(): Promise<Progress> {
  const news = await api.progress();
  progress.value = news;
  // A day's score is a fact of its own, so that it outlasts its game.
  for (const { daily: date, people, played } of news.games) {
    for (const player of date ? people : []) {
      const person = idOf(player);
      const value = { kind: "daily" as const, date: date ?? "", person, scores: player.scores };
      const id = dailyId(value.date, person);
      if (!results.latest[id]) results.add({ [id]: { at: played * 1000, value } });
    }
  }
  return news;
}

export interface Loading {
  loaded: boolean;
  /** How many games have yet to be reviewed, and how many could not be. */
  waiting: number;
  failed: number;
  why: string;
}

/** Loads the progress, and has the games that lack a review reviewed while the page is open. */
export function useProgress(reviewing = true): Loading {
  const [state, setState] = useState<Loading>({ loaded: false, waiting: 0, failed: 0, why: "" });
  useEffect(() => {
    let open = true;
    const tried = new Set<string>();
    const note = (news: Partial<Loading>) => setState((old) => ({ ...old, ...news }));
    const fail = (error: Error) => note({ why: error.message });
    async function keep(table: string) {
      usesCoach.value = true;
      while (open && (await api.keepReview(table)))
        await new Promise((on) => setTimeout(on, ASK_MS));
    }
    async function work() {
      await Promise.all([syncPeople(), results.sync()]);
      while (open) {
        const { waiting } = await load();
        const left = reviewing ? waiting.filter((table) => !tried.has(table)) : [];
        const failed = waiting.filter((table) => tried.has(table)).length;
        note({ loaded: true, waiting: left.length, failed });
        if (!left.length) return;
        tried.add(left[0]);
        await keep(left[0]).catch(fail);
      }
    }
    work().catch(fail);
    return () => {
      open = false;
    };
  }, [reviewing]);
  return state;
}
