// Compiles every .py file under a folder, in place. Bytecode is particular to one version of
// Python, so this is done by the Pyodide that will run it.
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.mkdir("/folder");
python.FS.mount(python.FS.filesystems.NODEFS, { root: argv[2] }, "/folder");
python.runPython(`
import py_compile, warnings
from pathlib import Path

warnings.simplefilter("ignore")
for file in sorted(Path("/folder").rglob("*.py")):
    name = str(file.relative_to("/folder"))
    if "/db/migrations/" in name or name == "anyio/__init__.py":  # These are read as source.
        continue
    # Pyodide's own modules build on their docstrings.
    level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(file, f"{file}c", name, True, level, unchecked)
    file.unlink()
`);
