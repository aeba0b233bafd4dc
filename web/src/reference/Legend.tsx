import { Fate } from "../pieces/Coins";
import { t } from "../words";

/** What the pictures of the children's mode mean. */
export const Legend = ({ brief }: { brief?: boolean }) => (
  <span class={brief ? "legend brief" : "legend"}>
    {(["leads", "paid", "tied"] as const).map((fate) => (
      <span key={fate}>
        <Fate fate={fate} />
        {t(brief ? `legend.${fate}.brief` : `legend.${fate}`)}
      </span>
    ))}
  </span>
);
