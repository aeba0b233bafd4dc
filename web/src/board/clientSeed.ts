// This device's part in the table's dice: it notes the commitment, then adds a number of its own.
import { useEffect } from "preact/hooks";
import type { Link } from "../net/link";
import type { Update } from "../protocol";
import { randomHex } from "../randomHex";
import { stored } from "../stored";

interface Share {
  table: string;
  commitment: string;
  number: string;
}

const shares = stored<Share[]>("shares", []);

export const shareIn = (table: string) => shares.value.find((share) => share.table === table);

export function useClientSeed(
  link: Link | undefined,
  update: Update | undefined,
  screen: boolean,
): void {
  useEffect(() => {
    if (update?.table.due !== "start" || !link || screen) return;
    const { table, you } = update;
    if (!you.gave_seed) {
      const number = randomHex(8);
      const share = shareIn(table.id) ?? { table: table.id, commitment: table.commitment, number };
      shares.value = [share, ...shares.value.filter((other) => other !== share)].slice(0, 50);
      link.send({ type: "client_seed", number: share.number });
    } else if (!table.shared) {
      link.send({ type: "start" });
    }
  }, [link, update, screen]);
}
