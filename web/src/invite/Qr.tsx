import { encode } from "uqr";
import { t } from "../words";

export function Qr({ link }: { link: string }) {
  const { size, data } = encode(link, { ecc: "M", border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" role="img" aria-label={t("invite.qr")} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
