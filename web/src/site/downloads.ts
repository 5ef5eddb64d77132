// Python and the game's code. They are large, so they are fetched and unpacked once, and kept.
import python from "virtual:python";
import { XzReadableStream } from "xz-decompress";

/** Marks a file in the cache that is unpacked. The service worker puts them there packed. */
const UNPACKED = "x-unpacked";

/** `report` is told what share has arrived. */
export async function download(site: string, cacheName: string, report: (share: number) => void) {
  const total = Object.values(python).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const count = (bytes: number) => report((arrived += bytes) / total);
  // With no cache, or a full one, the game still runs while there is a network.
  const cache = await self.caches?.open(cacheName).catch(() => undefined);

  async function get({ path, size }: { path: string; size: number }): Promise<ArrayBuffer> {
    const address = new URL(path, site);
    const response = (await cache?.match(address)) ?? (await fetch(address));
    if (!response.ok) throw new Error(`${address} gave ${response.status}`);
    if (response.headers.has(UNPACKED)) return (count(size), response.arrayBuffer());
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, next) => (count(chunk.length), next.enqueue(chunk)),
    });
    const packed = await new Response(response.body!.pipeThrough(counting)).blob();
    const unpacked = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
    const kept = new Response(unpacked, { headers: { [UNPACKED]: "" } });
    await cache?.put(address, kept).catch(() => {});
    return unpacked;
  }

  const [wasm, library, ...archives] = await Promise.all(
    [python.wasm, python.library, python.packages, python.game].map(get),
  );
  return { wasm, library, archives };
}
