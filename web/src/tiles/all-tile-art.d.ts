declare module "all-tile-art" {
  const arts: Record<string, import("./types").TileArt>;
  export default arts;
}
