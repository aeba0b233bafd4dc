// The socket to a table. Nothing is ever sent twice, and every connection starts with the whole
// state, so a page can neither repeat a move nor miss one.
import type { Message, Sent } from "../protocol";
import { Line } from "./line";
import { transport } from "./transport";

export class Link extends Line {
  constructor(url: string, receive: (message: Sent) => void) {
    super(
      () => transport.openSocket(url),
      (text) => {
        const message: Sent = JSON.parse(text);
        receive(message);
        return message.type === "update";
      },
    );
  }

  send = (message: Message): boolean => this.sendText(JSON.stringify(message));

  protected dismissed(): void {
    this.close();
    super.dismissed();
  }
}
