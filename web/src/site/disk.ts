// The database's file, kept in IndexedDB block by block, so that a move stores only what it changed.
import type { PyodideInterface } from "pyodide";

export const FILE = "/games.sqlite";
/** The version of this layout. What is inside the file has a version of its own. */
const FORMAT = 1;
const BLOCK = 16_384;

export type Failure = "full" | "refused" | "displaced";
type Files = PyodideInterface["FS"];
type Block = Uint8Array<ArrayBuffer>;

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const ended = (transaction: IDBTransaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

function openStore(name: string): Promise<IDBDatabase> {
  const opening = indexedDB.open(name, FORMAT);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks");
    opening.result.createObjectStore("facts");
  };
  return result(opening);
}

const writing = (store: IDBDatabase) =>
  store.transaction(["blocks", "facts"], "readwrite", { durability: "strict" });

export class Disk {
  #files!: Files;
  /** What each changed block held when it was last stored. */
  #before = new Map<number, Block>();
  #storedSize = 0;

  private constructor(
    private name: string,
    private store: IDBDatabase | null,
    /** Only the worker that opened the store last may write, even if an earlier one wakes up. */
    private writer: string,
    private blocks: Block[],
  ) {}

  static async open(name: string): Promise<Disk> {
    const store = await openStore(name);
    const [transaction, writer] = [writing(store), crypto.randomUUID()];
    transaction.objectStore("facts").put(writer, "writer");
    const blocks = result<Block[]>(transaction.objectStore("blocks").getAll());
    await ended(transaction);
    return new Disk(name, store, writer, await blocks);
  }

  /** Writes the file, and notes from then on which of its blocks change. */
  mount(files: Files): void {
    this.#files = files;
    const stream = files.open(FILE, "w");
    for (const block of this.blocks.splice(0)) files.write(stream, block, 0, block.length);
    files.close(stream);
    this.#storedSize = files.stat(FILE).size;
    const node = stream.node as unknown as { stream_ops: { write: typeof files.write } };
    const { write } = node.stream_ops;
    node.stream_ops = {
      ...node.stream_ops,
      write: (stream, buffer, offset, length, position = 0, ...rest) => {
        for (let at = Math.floor(position / BLOCK); at * BLOCK < position + length; at++)
          if (!this.#before.has(at)) this.#before.set(at, this.#read(at));
        return write(stream, buffer, offset, length, position, ...rest);
      },
    };
  }

  get changed(): boolean {
    return this.#before.size > 0;
  }

  /** All of the changes or none. If it is none, the file is put back as it is stored. */
  async save(): Promise<Failure | null> {
    const failure = await this.#put().catch((error): Failure => {
      this.store?.close();
      this.store = null; // Safari drops the connection of a page that has slept.
      return error?.name === "QuotaExceededError" ? "full" : "refused";
    });
    if (failure) this.#undo();
    this.#storedSize = this.#files.stat(FILE).size;
    this.#before.clear();
    return failure;
  }

  async #put(): Promise<Failure | null> {
    const transaction = writing((this.store ??= await openStore(this.name)));
    const writer = await result(transaction.objectStore("facts").get("writer"));
    if (writer !== this.writer) return "displaced";
    const blocks = transaction.objectStore("blocks");
    try {
      for (const at of this.#before.keys()) blocks.put(this.#read(at), at);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await ended(transaction);
    return null;
  }

  #read(at: number): Block {
    const [stream, block] = [this.#files.open(FILE, "r"), new Uint8Array(BLOCK)];
    const length = this.#files.read(stream, block, 0, BLOCK, at * BLOCK);
    this.#files.close(stream);
    return block.slice(0, length);
  }

  #undo(): void {
    const stream = this.#files.open(FILE, "r+");
    for (const [at, block] of [...this.#before])
      this.#files.write(stream, block, 0, block.length, at * BLOCK);
    this.#files.close(stream);
    this.#files.truncate(FILE, this.#storedSize);
  }
}
