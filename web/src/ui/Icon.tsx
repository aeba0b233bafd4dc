const PATHS = {
  home: "M3 11 12 3l9 8M6 9v11h12V9",
  undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15a6 6 0 0 1 3 5",
  smile: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M8 14a5 5 0 0 0 8 0M9 9.5h.1M15 9.5h.1",
  close: "M6 6l12 12M18 6 6 18",
  tick: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  up: "M12 20V5M5 11l7-7 7 7",
  down: "M12 4v15M5 13l7 7 7-7",
  back: "M20 12H5M11 5l-7 7 7 7",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M11 18h2",
  tv: "M3 5h18v12H3zM8 21h8",
  bot: "M5 8h14v11H5zM12 8V4M9 13h.1M15 13h.1M2 12v3M22 12v3",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  away: "M2 9a15 15 0 0 1 20 0M6 13a9 9 0 0 1 12 0M12 19h.1M4 3l16 18",
  bulb: "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
  forward: "M4 12h15M13 5l7 7-7 7",
  skip: "M4 5l8 7-8 7zM13 5l8 7-8 7z",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  pad: "M6 4h12v17H6zM9 2v4M15 2v4M9 11h6M9 16h6",
  chart: "M4 3v17h17M8 15l4-5 3 3 5-7",
  dice: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M8 16h.1M12 12h.1M16 8h.1",
  slot: "M2 6h16v14H2zM7 10h6l-3.5 6.5M18 14h4V6M22 4.5v.1",
  bear: "M5.5 9A3 3 0 1 1 9 5.5a8 8 0 0 1 6 0A3 3 0 1 1 18.5 9a7.7 7.7 0 1 1-13 0M9 12h.1M15 12h.1M12 15v1.5m-2 .7q2 1 2-.7 0 1.7 2 .7",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  play: "M7 4v16l13-8z",
  again: "M20 4v5h-5M20 9A8.5 8.5 0 1 0 20.5 13",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface Props {
  icon: IconName;
  label: string;
  onClick: (event: MouseEvent) => void;
  disabled?: boolean;
  kind?: string;
}

export const IconButton = ({ icon, label, kind = "", ...rest }: Props) => (
  <button type="button" class={`round ${kind}`} aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);
