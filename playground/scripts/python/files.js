// Putting the project's files into Pyodide's file system, which a snapshot of its memory does not include.

/** `files` maps paths to texts. `packages` is the folder where Python finds installed packages. */
export function installFiles(FS, packages, files) {
  const encoder = new TextEncoder();
  const folders = new Set(Object.keys(files).map((name) => name.replace(/[^/]*$/, "")));
  for (const name of folders) FS.mkdirTree(`${packages}/${name}`);
  for (const [name, text] of Object.entries(files)) {
    FS.writeFile(`${packages}/${name}`, encoder.encode(text), { canOwn: true });
  }
}
