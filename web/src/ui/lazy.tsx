import { signal } from "@preact/signals";
import { later } from "all-words";
import type { ComponentType } from "preact";
import { loadLanguage, parts, t } from "../words";
import { PageTop } from "./PageTop";

/** A page whose code and words are fetched when it is first opened. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | null>(null);
  let asked = false;
  function preload(): void {
    if (asked) return;
    asked = true;
    parts.add(later);
    Promise.all([load(), loadLanguage()])
      .catch(() => [NotLoaded])
      .then(([page]) => {
        loaded.value = page;
      });
  }
  const Lazy = (props: Props) => {
    preload();
    const Page = loaded.value;
    return Page && <Page {...props} />;
  };
  return Object.assign(Lazy, { preload });
}

/** A browser remembers that a module failed, so only a reload tries again. */
const NotLoaded = () => (
  <main class="page narrow">
    <PageTop title={t("title")} />
    <p class="problem" role="alert">
      {t("error.unreachable")}
    </p>
    <button type="button" class="primary" onClick={() => location.reload()}>
      {t("retry")}
    </button>
  </main>
);
