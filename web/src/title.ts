// The tab's title: the page's name, after how many games wait for this device.
import { effect, signal } from "@preact/signals";
import { turns } from "./state";
import { t } from "./words";

export const pageName = signal("");

export const followTitle = () =>
  effect(() => {
    const waiting = turns.value.length ? `(${turns.value.length}) ` : "";
    document.title = waiting + [pageName.value, t("title")].filter(Boolean).join(" · ");
  });
