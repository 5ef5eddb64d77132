// Runs the application under Pyodide. Bots think here, so the page never waits for them.
import { parseTar } from "nanotar";
import { loadPyodide, type PyodideInterface } from "pyodide";
import lock from "virtual:pyodide-lock";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Received, Sent } from "../wire/frames";
import { Disk, FILE } from "./disk";
import { download } from "./downloads";
import { nameOf } from "./name";
import type { Status } from "./status";

const PACKAGES = "/packages";
/* eslint-disable no-restricted-syntax -- This is Python. */
const START = `
import sys
sys.path.append("${PACKAGES}")
from js import Object
from pyodide.ffi import to_js
from twisted_skies.browser.application import running

def tell(frame):
    post(to_js(frame, dict_converter=Object.fromEntries))

application = running("${FILE}", save, site, tell, on_open=opened)
bridge = await application.__aenter__()
lambda frame: bridge.receive(frame.to_py())
`;
/* eslint-enable no-restricted-syntax */

const post = (frame: Received) => postMessage(frame);
let status: Status = { stage: "loading", share: 0, storage: "fine" };

function report(change: Partial<Status>): void {
  const changed = { ...status, ...change };
  if (JSON.stringify(changed) !== JSON.stringify(status))
    postMessage({ kind: "status", status: (status = changed) });
}

async function startPython(site: string, name: string): Promise<PyodideInterface> {
  const { wasm, library, archives } = await download(site, name, (share) =>
    report({ share: Math.floor(share * 100) / 100 }),
  );
  // Pyodide takes these two files only by fetching them.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(library);
  const python = await loadPyodide({ indexURL: site, lockFileContents: lock, createPyodideModule });
  for (const { name, data } of archives.flatMap((each) => parseTar(each))) {
    python.FS.mkdirTree(`${PACKAGES}/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${PACKAGES}/${name}`, data ?? "", { canOwn: true } as object);
  }
  return python;
}

async function start(site: string): Promise<(frame: Sent) => void> {
  const name = nameOf(site);
  const [python, disk] = await Promise.all([startPython(site, name), Disk.open(name)]);
  disk?.mount(python.FS);

  async function save(): Promise<boolean> {
    if (!disk?.changed) return true;
    const failure = await disk.save();
    report({ storage: failure ?? "fine" });
    return !failure;
  }

  const globals = python.toPy({ site, save, post, opened: () => disk?.settle() });
  const receive = await python.runPythonAsync(START, { globals });
  report({ stage: "ready", storage: disk ? status.storage : "absent" });
  return receive;
}

onmessage = ({ data: site }: MessageEvent<string>) =>
  start(site).then(
    (receive) => (onmessage = ({ data }) => receive(data)),
    (error) => {
      console.error(error);
      report({ stage: "failed", problem: String(error).trim().split("\n").at(-1) });
    },
  );
