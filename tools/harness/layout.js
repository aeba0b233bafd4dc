// What is wrong with the layout of the table on the screen: a list of faults, in words.
() => {
  const faults = [];
  const name = (element) => `${element.parentElement.getAttribute("class")} "${element.textContent.trim().slice(0, 30)}"`;
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen, .flights");
  const gap = (a, b) =>
    Math.hypot(
      Math.max(a.left - b.right, b.left - a.right, 0),
      Math.max(a.top - b.bottom, b.top - a.bottom, 0),
    );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const box = (element) => element.getBoundingClientRect();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const fixed = !!root.querySelector(".table:not(.over)");

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || !shown(parent)) continue;
    const style = getComputedStyle(parent);
    const scale = parent.getScreenCTM?.();
    const size = parseFloat(style.fontSize) * (scale ? Math.hypot(scale.a, scale.b) : 1);
    if (size < 10.95) faults.push(`${size.toFixed(1)} px: ${name(node)}`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (let { left, right, top, bottom } of range.getClientRects()) {
      // A name may end in an ellipsis, but must keep a few letters.
      if (style.textOverflow === "ellipsis" && right > box(parent).right + 1) {
        right = box(parent).right;
        if (right - left < 3 * size) faults.push(`no room for ${name(node)}`);
      }
      // A line's box is taller than its letters.
      const middle = (top + bottom) / 2;
      const ink = { left, right, top: middle - 0.4 * size, bottom: middle + 0.4 * size };
      const frames = [".casino", ".tile", ".seat", ".tray", ".coach", "button", "dialog"]
        .flatMap((frame) => parent.closest(frame) ?? [])
        .filter((frame) => !frame.matches("dialog") && !frame.contains(root))
        .map(box);
      frames.push({ left: 0, right: innerWidth, top: -1e9, bottom: fixed ? innerHeight : 1e9 });
      if (!frames.every((frame) => inside(ink, frame))) faults.push(`cut off: ${name(node)}`);
      lines.push({ node, ink });
    }
  }
  const pictures = [...root.querySelectorAll(".die, .token, .icon, .chip, .gold-coin, .fate")]
    .filter((element) => shown(element) && !element.closest(".lost-note"))
    .map((element) => [element.getAttribute("class"), box(element)]);
  for (const [n, { node, ink }] of lines.entries()) {
    for (const other of lines.slice(n + 1))
      if (node !== other.node && overlap(ink, other.ink))
        faults.push(`${name(node)} prints over ${name(other.node)}`);
    for (const [kind, place] of pictures)
      if (overlap(ink, place)) faults.push(`${name(node)} prints over ${kind}`);
  }

  for (const fit of root.querySelectorAll(".fit")) {
    const content = fit.firstElementChild;
    if (content.offsetHeight > fit.offsetHeight || content.offsetWidth > fit.offsetWidth)
      faults.push(`overfull: ${fit.parentElement.getAttribute("aria-label")}`);
  }
  for (const amount of [...root.querySelectorAll(".stakes :is(.takes, .fate)")].filter(shown)) {
    const own = gap(box(amount), box(amount.closest(".stake").querySelector(".token")));
    for (const other of amount.closest(".stakes").querySelectorAll(".token, .die"))
      if (shown(other) && !other.closest(".stake").contains(amount))
        if (gap(box(amount), box(other)) <= own) faults.push(`whose is ${name(amount)}?`);
  }
  for (const button of root.querySelectorAll(".top-bar > .round"))
    if (Math.min(box(button).width, box(button).height) < 43.9) faults.push("small top bar");
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || (fixed && page.scrollHeight > innerHeight))
    faults.push("the page scrolls");
  return [...new Set(faults)];
}
