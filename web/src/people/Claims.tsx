// The questions that come up when a seat changes hands, or its player is shut out.
import { useState } from "preact/hooks";
import { useTable } from "../board/context";
import { needsSharing, shareIfNeeded } from "../invite/reach";
import { Confirm } from "../ui/Dialog";
import { t } from "../words";

export function ClaimDialogs() {
  const { table, you, send, screen } = useTable();
  const [keptClosed, keepClosed] = useState(false);
  const [givenUp, giveUp] = useState<string[]>([]);
  const seatOf = (paint?: string) => table.seats.findIndex((card) => card.paint === paint);
  const isAway = table.seats.some((seat) => !seat.present && !seat.open);
  // A TV has no other controls.
  if (screen && isAway && needsSharing() && !keptClosed) {
    return (
      <Confirm
        title={t("reopen.title")}
        text={t("reopen.text")}
        yes={t("invite.open")}
        onAnswer={(yes) => (yes ? shareIfNeeded() : keepClosed(true))}
      />
    );
  }
  const claim = you.claims.find((claim) => claim.asked === "you");
  const asked = seatOf(claim?.paint);
  if (claim && asked >= 0) {
    return (
      <Confirm
        key={claim.id}
        title={t("claim.title")}
        text={t(you.seats.includes(asked) ? "claim.yours" : "claim.text", {
          who: table.seats[asked].name,
        })}
        yes={t("claim.yes")}
        no={t("claim.no")}
        onAnswer={(yes) => send({ type: yes ? "approve" : "deny", claim: claim.id })}
      />
    );
  }
  // A seat that this device left to a bot can be taken back too, but that is no news.
  const lost = you.can_take_back
    .map((paint) => table.seats[seatOf(paint)])
    .find((seat) => !seat.bot && !givenUp.includes(seat.paint));
  if (!lost || table.ending) return null;
  return (
    <Confirm
      title={t("claim.lost.title")}
      text={t("claim.lost.text", { who: lost.name })}
      yes={t("claim.lost.yes")}
      no={t("claim.lost.no")}
      onAnswer={(yes) =>
        yes ? send({ type: "claim", paint: lost.paint }) : giveUp([...givenUp, lost.paint])
      }
    />
  );
}
