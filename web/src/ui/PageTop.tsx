import { go } from "../state";
import { t } from "../words";
import { IconButton } from "./Icon";

export const PageTop = ({ title }: { title: string }) => (
  <div class="page-top">
    <IconButton icon="back" label={t("home")} onClick={() => go("")} />
    <h1 tabIndex={-1}>{title}</h1>
  </div>
);
