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
declare module "virtual:python" {
  const files: Record<"wasm" | "library" | "packages" | "game", { path: string; size: number }>;
  export default files;
}
declare module "virtual:pyodide-lock" {
  const lock: string;
  export default lock;
}
declare module "virtual:start" {
  export const start: typeof import("./start").start;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
