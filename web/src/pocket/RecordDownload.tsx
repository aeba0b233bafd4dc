import type { ComponentChildren } from "preact";
import { api } from "../net/api";
import { Refusal } from "../net/http";
import { transport } from "../net/transport";
import { showError } from "../state";
import { saveFile } from "../ui/saveFile";
import { onSite } from "./site";

interface Props {
  table: string;
  class?: string;
  children: ComponentChildren;
}

/** A link to a game's record. On the static site the browser cannot fetch that by itself. */
export function RecordDownload({ table, ...rest }: Props) {
  const [href, name] = [api.recordUrl(table), `vegas-${table.slice(0, 6)}.jsonl`];
  async function download(event: Event) {
    event.preventDefault();
    const answer = await transport.fetch(href, {});
    if (answer.ok) await saveFile(new File([await answer.blob()], name));
    else showError(new Refusal(await answer.json()));
  }
  return <a href={href} download={name} onClick={onSite ? download : undefined} {...rest} />;
}
