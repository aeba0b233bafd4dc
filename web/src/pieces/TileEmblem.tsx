import emblems from "all-emblems";

/** Each is drawn in a 48 by 48 box, with the classes of a casino's building. */
export const TileEmblem = ({ id }: { id: string }) => (
  <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
    {emblems[id]}
  </svg>
);
