import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** What a lesson or a replay says. Large text scrolls here, and leaves the casinos in sight. */
export function Words({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLParagraphElement>(null);
  const read = useRef("");
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const words = element.current as HTMLElement;
    if (words.textContent === read.current) return;
    read.current = words.textContent;
    words.scrollTop = 0;
    setScrolls(words.scrollHeight > words.clientHeight + 2);
  });
  return (
    <p ref={element} aria-live="polite" tabIndex={scrolls ? 0 : undefined}>
      {children}
    </p>
  );
}
