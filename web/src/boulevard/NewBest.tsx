import { useEffect } from "preact/hooks";
import { api } from "../net/api";
import { home } from "../state";
import { Icon } from "../ui/Icon";
import { t } from "../words";

/** Says so if this solo game holds the household's best result at its level. */
export function NewBest({ table }: { table: string }) {
  useEffect(() => {
    api.hello().then(
      (news) => {
        home.value = news;
      },
      () => {},
    );
  }, [table]);
  const best = home.value?.solo.find((best) => best.table === table);
  return (
    <div role="status">
      {best && (
        <p class="new-best">
          <Icon name="crown" />
          {t("solo.new_best", { ...best })}
        </p>
      )}
    </div>
  );
}
