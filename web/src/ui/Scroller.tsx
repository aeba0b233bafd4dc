import type { ComponentChildren } from "preact";

/** A table that may be wider than a phone, and so must be reachable by keyboard to be scrolled. */
export const Scroller = ({ label, children }: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
  <section class="scroller" tabIndex={0} aria-label={label}>
    {children}
  </section>
);
