import { notice } from "../state";
import { t } from "../words";
import { isInApp } from "./inApp";

/** Download a file or, where that would do nothing, share it or say what to do. */
export async function saveFile(file: File): Promise<void> {
  if (!isInApp) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return;
  }
  try {
    if (navigator.canShare?.({ files: [file] })) return await navigator.share({ files: [file] });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
  }
  if (file.type.startsWith("image/")) notice.value = { text: t("save.in_app.picture") };
  else {
    const copy = async () => navigator.clipboard.writeText(await file.text());
    const copied =
      /csv|json/.test(file.type) &&
      (await copy().then(
        () => true,
        () => false,
      ));
    notice.value = { text: t(copied ? "save.in_app.copied" : "save.in_app") };
  }
}
