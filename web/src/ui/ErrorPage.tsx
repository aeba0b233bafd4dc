import type { ComponentChildren } from "preact";
import { t } from "../words";
import { PageTop } from "./PageTop";

export const ErrorPage = ({ why, children }: { why: string; children?: ComponentChildren }) => (
  <main class="page narrow">
    <PageTop title={t("title")} />
    <p class="problem" role="alert">
      {why}
    </p>
    {children}
  </main>
);
