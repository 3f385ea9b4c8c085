// The part of the build that needs Node: `node bundle.mjs FILES.json SITE`.
// It takes a snapshot of Python with the project imported, and bundles the pages' scripts.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { installFiles } from "./scripts/python/files.js";

const [filesPath, site] = process.argv.slice(2);
const files = readFileSync(filesPath);
const fromPyodide = (name) => readFileSync(`node_modules/pyodide/${name}`);
const BUNDLING = { bundle: true, format: "esm", minify: true, target: "es2022", logLevel: "error" };

async function takeSnapshot() {
  const pyodide = await loadPyodide({
    _makeSnapshot: true,
    _sysExecutable: "python", // or the snapshot would hold this script's path
    fsInit: (FS, { sitePackages }) => installFiles(FS, sitePackages, JSON.parse(files)),
  });
  pyodide.runPython(`
    import gc, sys
    sys.dont_write_bytecode = True
    from playground.worker.tasks import import_everything
    import_everything()
    gc.collect()
    gc.freeze()
  `);
  return pyodide.makeMemorySnapshot();
}

async function bundleWorker() {
  const { info } = JSON.parse(fromPyodide("pyodide-lock.json"));
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: ["scripts/python/worker.js"],
    external: ["node:*", "ws"],
    define: { PYODIDE_LOCK: JSON.stringify({ info, packages: {} }) }, // the site holds none of its packages
    write: false,
  });
  return outputFiles[0].contents;
}

/**
 * A part is compressed here, since a static host may not do it. It is not named .gz, which some hosts unpack.
 * Its name has its hash, so that a browser's cache never mixes two builds.
 */
function writePart(name, contents) {
  const packed = gzipSync(contents);
  const path = `python/${name}-${createHash("sha256").update(packed).digest("hex").slice(0, 12)}.bin`;
  writeFileSync(join(site, path), packed);
  return { path, size: packed.length };
}

const parts = {
  wasm: fromPyodide("pyodide.asm.wasm"),
  stdlib: fromPyodide("python_stdlib.zip"),
  script: await bundleWorker(),
  snapshot: await takeSnapshot(),
  files,
};
mkdirSync(join(site, "python"));
const written = Object.entries(parts).map(([name, contents]) => [name, writePart(name, contents)]);

await build({
  ...BUNDLING,
  entryPoints: {
    playground: "scripts/playground.js",
    exercises: "scripts/exercises.js",
    "static/server/transport": "scripts/transport.js",
  },
  define: { PYTHON_PARTS: JSON.stringify(Object.fromEntries(written)) },
  outdir: site,
});
