import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { t } from "../words";
import { PageTop } from "./PageTop";
import { Reload } from "./Reload";

interface Props {
  /** What is being drawn. When it changes, a part that failed is tried again. */
  of: unknown;
  /** The part is the whole page, and so needs its own way home. */
  page?: boolean;
  children: ComponentChildren;
}

/** Keeps an error in drawing to one part of the screen, and says so in that part's place. */
export function Guard({ of, page, children }: Props) {
  const [error, retry] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => {
    if (error) retry();
  }, [of]);
  if (!error) return <>{children}</>;
  const problem = (
    <p class="problem undrawn" role="alert">
      {t(page ? "error.undrawn.page" : "error.undrawn")}
    </p>
  );
  if (!page) return problem;
  return (
    <main class="page narrow">
      <PageTop title={t("title")} />
      {problem}
      <Reload label={t("retry")} />
    </main>
  );
}
