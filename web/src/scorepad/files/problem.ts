import { say, t } from "../../words";

/** What is broken or unclear in a file, and on which line. */
export class Problem extends Error {
  constructor(
    public line: number | null,
    public code: string,
    public facts: Record<string, unknown> = {},
  ) {
    const cause = say(`error.${code}`, facts);
    super(line === null ? cause : t("error.on_line", { line, cause }));
  }
}
