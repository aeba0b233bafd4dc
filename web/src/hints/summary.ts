import { useEffect, useState } from "preact/hooks";
import { useTable } from "../board/context";
import { api } from "../net/api";
import type { GameSummary } from "../protocol";

const ASK_MS = 700;

/** A finished game's review in brief, with each seat's accuracy. Null if it cannot be made now. */
export function useSummary(wanted: boolean): GameSummary | null | undefined {
  const { table, guide } = useTable();
  const [summary, setSummary] = useState<GameSummary | null>();
  useEffect(() => {
    let open = wanted && !guide;
    async function ask() {
      while (open) {
        const answer = await api.summary(table.id);
        if ("people" in answer) return setSummary(answer);
        await new Promise((on) => setTimeout(on, ASK_MS));
      }
    }
    ask().catch(() => setSummary(null));
    return () => {
      open = false;
    };
  }, [wanted]);
  return summary;
}
