import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Choice, type Form, search } from "./fitting";

export type { Form };

interface Box {
  outer: HTMLElement;
  content: HTMLElement;
  forms: Form[];
  drawn?: Choice;
}

const boxes = new Map<Element | null | undefined, Box>();

function draw(box: Box, choice: Choice): void {
  if (box.drawn?.form === choice.form && box.drawn.room === choice.room) return;
  const { name = "", rooms = [0], scale = 1 } = box.forms[choice.form];
  box.content.style.cssText = `--room: ${rooms[choice.room]}; --scale: ${scale}`;
  box.content.dataset.form = name;
  box.drawn = choice;
}

/** Unlike scroll sizes, these take no notice of pieces that are flying in. */
const fits = ({ outer, content }: Box) =>
  content.offsetHeight <= outer.offsetHeight && content.offsetWidth <= outer.offsetWidth;

/** Each try costs a layout, so all the boxes make their tries together. */
function fit(outers: (Element | null | undefined)[]): void {
  let open = [...new Set(outers)]
    .flatMap((outer) => boxes.get(outer) ?? [])
    .map((box) => ({ box, tries: search(box.forms, box.drawn), fitted: false }));
  while (open.length) {
    open = open.filter(({ box, tries, fitted }) => {
      const { value, done } = tries.next(fitted);
      draw(box, value);
      return !done;
    });
    for (const each of open) each.fitted = fits(each.box);
  }
}

const takesRoom = (node: Node) => !(node instanceof Element && node.hasAttribute("data-overlay"));

const sizes = new ResizeObserver((entries) => fit(entries.map(({ target }) => target)));
const changes = new MutationObserver((records) =>
  fit(
    records.map(({ type, target, addedNodes, removedNodes }) => {
      if (type === "characterData") return target.parentElement?.closest(".fit");
      const matters = [...addedNodes, ...removedNodes].some(takesRoom);
      return matters ? (target as Element).closest(".fit") : null;
    }),
  ),
);
// The Latin faces load while the table is awaited, so that it is not fitted twice.
for (const face of document.fonts) if (face.family !== "Jua") face.load().catch(() => {});
document.fonts.addEventListener("loadingdone", () => fit([...boxes.keys()]));

/**
 * Fills its box with the first of these forms that fits, at its roomiest.
 * Mark what lies over the rest with `data-overlay`, so that its coming and going costs no layout.
 */
export function Fit({ forms, children }: { forms: Form[]; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = element.current as HTMLElement;
    const box = { outer, content: outer.firstElementChild as HTMLElement, forms };
    boxes.set(outer, box);
    draw(box, { form: 0, room: 0 });
    // The first call of `sizes` comes before the first paint.
    sizes.observe(outer);
    changes.observe(box.content, { subtree: true, childList: true, characterData: true });
    return () => {
      sizes.unobserve(outer);
      boxes.delete(outer);
    };
  }, [forms]);
  return (
    <div class="fit" ref={element}>
      <div class="fit-content">{children}</div>
    </div>
  );
}
