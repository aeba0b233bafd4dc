import { Icon } from "../ui/Icon";
import { t } from "../words";

/** Opens a tile's practice, which returns to the page `from`. */
export const PracticeLink = ({ tile, from }: { tile: string; from: string }) => (
  <a
    class="button practice"
    href={`#/learn/${tile}/${from}`}
    aria-label={t("practice.of", { tile })}
  >
    <Icon name="play" />
    {t("practice.button")}
  </a>
);
