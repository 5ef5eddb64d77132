// The database's file, kept in IndexedDB block by block, so that a move stores only what it changed.
import type { PyodideInterface } from "pyodide";

export const FILE = "/games.sqlite";
/** The version of this layout. What is inside the file has a version of its own. */
const FORMAT = 1;
const BLOCK = 16_384;

export type Failure = "full" | "refused" | "displaced";
type Files = PyodideInterface["FS"];
type Block = Uint8Array<ArrayBuffer>;
/** What Emscripten calls to write to a file, and to change its size. */
type Node = {
  stream_ops: {
    write(
      stream: unknown,
      buffer: unknown,
      offset: number,
      length: number,
      position: number,
      canOwn?: boolean,
    ): number;
  };
  node_ops: { setattr(node: unknown, changes: { size?: number }): void };
};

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

async function openStore(name: string): Promise<IDBDatabase> {
  const opening = indexedDB.open(name, FORMAT);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks");
    opening.result.createObjectStore("facts");
  };
  return result(opening);
}

const writing = (store: IDBDatabase) =>
  store.transaction(["blocks", "facts"], "readwrite", { durability: "strict" });

type Stored = { writer: unknown; blocks: Block[] };

/** With `writer`, no earlier worker may write from now on, even if it wakes up. */
async function readAll(store: IDBDatabase, writer?: string): Promise<Stored> {
  const transaction = writer ? writing(store) : store.transaction(["blocks", "facts"]);
  if (writer) transaction.objectStore("facts").put(writer, "writer");
  const fact = transaction.objectStore("facts").get("writer");
  const blocks = transaction.objectStore("blocks").getAll();
  await ended(transaction);
  return { writer: fact.result, blocks: blocks.result };
}

export class Disk {
  #files!: Files;
  /** What each changed block held before, and the file's size then. */
  #before = new Map<number, Block>();
  #sizeBefore = 0;
  /** Blocks that have yet to be stored, but that are never put back. */
  #owed = new Set<number>();

  private constructor(
    private name: string,
    private store: IDBDatabase | null,
    /** Each save leaves a new word, and is made only if the last one is still there. */
    private writer: unknown,
    private blocks: Block[],
  ) {}

  /** Null if this browser gives the page no store. */
  static async open(name: string): Promise<Disk | null> {
    const store = await openStore(name).catch((error) => {
      if (error?.name === "VersionError") throw new Error("A newer release has stored games here");
      return null;
    });
    if (!store) return null;
    // A store that is full can still be read.
    const { writer, blocks } = await readAll(store, crypto.randomUUID()).catch(() =>
      readAll(store),
    );
    return new Disk(name, store, writer, blocks);
  }

  /** Writes the file, and notes from then on which of its blocks change. */
  mount(files: Files): void {
    this.#files = files;
    const stream = files.open(FILE, "w");
    for (const block of this.blocks.splice(0)) files.write(stream, block, 0, block.length);
    files.close(stream);
    this.#sizeBefore = this.#size;
    const node = stream.node as unknown as Node;
    const [{ write }, { setattr }] = [node.stream_ops, node.node_ops];
    node.stream_ops = {
      ...node.stream_ops,
      write: (stream, buffer, offset, length, position, canOwn) => {
        this.#note(Math.min(position, this.#size), position + length);
        return write(stream, buffer, offset, length, position, canOwn);
      },
    };
    node.node_ops = {
      ...node.node_ops,
      setattr: (node, { size, ...rest }) => {
        if (size !== undefined) this.#note(Math.min(size, this.#size), Math.max(size, this.#size));
        setattr(node, { size, ...rest });
      },
    };
  }

  get changed(): boolean {
    return this.#before.size > 0;
  }

  /** What has changed so far goes with the next save, and stays in the file if that fails. */
  settle(): void {
    for (const at of this.#before.keys()) this.#owed.add(at);
    this.#before.clear();
    this.#sizeBefore = this.#size;
  }

  /** All of the changes or none. If it is none, the file is put back as it was. */
  async save(): Promise<Failure | null> {
    const failure = await this.#put().catch((error): Failure => {
      this.store?.close();
      this.store = null; // Safari drops the connection of a page that has slept.
      return error?.name === "QuotaExceededError" ? "full" : "refused";
    });
    if (failure) this.#undo();
    else this.#owed.clear();
    this.#sizeBefore = this.#size;
    this.#before.clear();
    return failure;
  }

  get #size(): number {
    return this.#files.stat(FILE).size;
  }

  #note(from: number, to: number): void {
    for (let at = Math.floor(from / BLOCK); at * BLOCK < to; at++)
      if (!this.#before.has(at)) this.#before.set(at, this.#read(at));
  }

  async #put(): Promise<Failure | null> {
    const transaction = writing((this.store ??= await openStore(this.name)));
    const [facts, blocks] = ["facts", "blocks"].map((each) => transaction.objectStore(each));
    if ((await result(facts.get("writer"))) !== this.writer) return "displaced";
    const writer = crypto.randomUUID();
    try {
      facts.put(writer, "writer");
      for (const at of new Set([...this.#owed, ...this.#before.keys()]))
        if (at * BLOCK < this.#size) blocks.put(this.#read(at), at);
        else blocks.delete(at);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await ended(transaction);
    this.writer = writer;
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
    this.#files.truncate(FILE, this.#sizeBefore);
  }
}
