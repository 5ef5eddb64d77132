/** Repeatable numbers from 0 to 1, so that a card's sky is always the same sky. */
export function scatter(seed: string): () => number {
  let state = [...seed].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 8) / 2 ** 24;
  };
}

export function stars(seed: string, count: number, width: number, height: number): string {
  const next = scatter(seed);
  const star = () => `M${(next() * width).toFixed(1)} ${(next() * height).toFixed(1)}h.01`;
  return Array.from({ length: count }, star).join("");
}

/** A bank of cloud from the left edge to the right, filled down to `floor`. */
export function clouds(seed: string, width: number, level: number, floor: number): string {
  const next = scatter(seed);
  let path = `M-5 ${floor}V${level}`;
  for (let x = -5; x < width;) {
    const puff = width * (0.07 + next() * 0.11);
    x += puff;
    path += `A${puff * 0.62} ${puff * 0.55} 0 0 1 ${x} ${level + (next() - 0.5) * puff * 0.45}`;
  }
  return `${path}V${floor}z`;
}

/** A ring of points that alternate between two radii, `run` points at a time. */
export function toothed(points: number, outer: number, inner: number, run = 1): string {
  const corner = (_: unknown, index: number) => {
    const radius = Math.floor(index / run) % 2 ? inner : outer;
    const angle = (index / points) * 2 * Math.PI;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  return `M${Array.from({ length: points }, corner).join("L")}z`;
}
