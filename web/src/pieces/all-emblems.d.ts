declare module "all-emblems" {
  const emblems: Record<string, import("preact").JSX.Element>;
  export default emblems;
}
