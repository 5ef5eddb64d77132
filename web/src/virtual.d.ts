declare module "virtual:icons" {
  const outlines: Record<string, string>;
  export default outlines;
}
declare module "virtual:emblems" {
  const outlines: Record<string, string>;
  export default outlines;
}
declare module "virtual:manual" {
  const html: Record<string, string>;
  export default html;
}
declare module "virtual:languages" {
  const loaders: Record<string, Record<"first" | "rest", () => Promise<{ default: string }>>>;
  export default loaders;
}
