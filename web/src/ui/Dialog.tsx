import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { notice } from "../state";
import { t } from "../words";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  /** Left out for a dialog that must be answered. */
  onClose?: () => void;
  /** For one that must be answered: the answer that Escape gives. */
  onEscape?: () => void;
  cover?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, onEscape, cover, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // The page's own notice would lie behind the dialog.
  const complaint = notice.value;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  function closed() {
    // Taking it off the page closes it too, and that is no answer.
    if (!dialog.current?.isConnected) return;
    if (onClose) return onClose();
    // It stays until the answer has taken effect, which it may not with no connection.
    dialog.current.showModal();
    onEscape?.();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class={cover ? "cover" : undefined}
      aria-labelledby={heading}
      onClose={closed}
      onClick={(event) => event.target === dialog.current && onClose?.()}
    >
      <div class="sheet">
        <div class="sheet-top">
          <h2 id={heading}>{title}</h2>
          {onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />}
        </div>
        {complaint && (
          <p class={complaint.calm ? "card" : "problem"} role="alert">
            {complaint.text}
          </p>
        )}
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  yes: string;
  no?: string;
  /** The answer that changes nothing, which Escape gives. */
  harmless?: boolean;
  onAnswer: (yes: boolean) => void;
}

export const Confirm = ({
  title,
  text,
  yes,
  no = t("cancel"),
  harmless = false,
  onAnswer,
}: Question) => (
  <Dialog title={title} onEscape={() => onAnswer(harmless)}>
    {text.split("\n").map((line) => (
      <p key={line}>{line}</p>
    ))}
    <div class="buttons">
      <button type="button" onClick={() => onAnswer(false)}>
        {no}
      </button>
      <button type="button" class="primary" onClick={() => onAnswer(true)}>
        {yes}
      </button>
    </div>
  </Dialog>
);
