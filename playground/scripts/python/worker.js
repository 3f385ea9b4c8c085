// A worker: restores Python from the snapshot, and performs the page's tasks (see worker/tasks.py).

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { installFiles } from "./files.js";

const PAGE_BYTES = 65_536;

async function start({ wasm, stdlib, snapshot, files }) {
  // Pyodide has no option to be given its compiled code and its library, and would fetch both in each worker.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = (_, imports) => instantiate(wasm, imports, snapshot.size).catch(fail);
  const texts = JSON.parse(await files.text());
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
    _loadSnapshot: snapshot.arrayBuffer(),
    fsInit: (FS, { sitePackages }) => installFiles(FS, sitePackages, texts),
    stdin: () => null,
  });
  delete self.fetch;
  return pyodide.pyimport("playground.worker.tasks").perform;
}

/** Pyodide copies a snapshot into memory without first making room for it. */
async function instantiate(module, imports, bytes) {
  const instance = await WebAssembly.instantiate(module, imports);
  const { memory } = instance.exports;
  memory.grow(Math.max(0, Math.floor((bytes - memory.buffer.byteLength) / PAGE_BYTES)));
  return { module, instance };
}

/** A Python traceback ends with its cause. */
const fail = (error) => postMessage({ failure: String(error.message ?? error).trim().split("\n").at(-1) });

onmessage = ({ data: runtime }) => {
  const started = start(runtime);
  started.then(() => postMessage({}), fail);
  onmessage = async ({ data: { task, args } }) => {
    try {
      const perform = await started;
      postMessage({ result: perform(task, JSON.stringify(args), (event) => postMessage({ event })) });
    } catch (error) {
      fail(error);
    }
  };
};
