// Bundles the client into server/static/: hashed, precompressed assets, public/ and the page.
import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const site = join(here, "../../server/static");
const assets = join(site, "assets");

/**
 * esbuild makes a chunk for each set of parts that share code, and small chunks compress badly.
 * With every lazy part importing the whole app, the first screen stays in one piece.
 */
const oneSharedChunk = {
  name: "one-shared-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: relative(here, join(resolveDir, path)), namespace: "lazy" }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./src/App"; export { default } from ${JSON.stringify(`./${path}`)};`,
      resolveDir: here,
    }));
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: here,
  entryPoints: { app: "src/main.tsx" },
  outdir: assets,
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  plugins: [oneSharedChunk],
  format: "esm",
  target: ["es2020", "safari15", "chrome100", "firefox100"],
  minify: true,
  charset: "utf8",
  metafile: true,
  write: false,
});

// The entry's style sheet already holds the styles of every lazy chunk.
const [script, entry] = Object.entries(metafile.outputs).find(
  ([, output]) => output.entryPoint === "src/main.tsx",
);
const style = basename(entry.cssBundle);
const files = outputFiles.filter(({ path }) => !path.endsWith(".css") || basename(path) === style);
const urlOf = ({ path }) => `/assets/${basename(path)}`;
const eager = entry.imports.filter(({ kind }) => kind === "import-statement").map(urlOf);
const lazy = files
  .map(urlOf)
  .filter((url) => url.endsWith(".js") && !url.endsWith(basename(script)) && !eager.includes(url));
const tags = [
  `<link rel="stylesheet" href="/assets/${style}">`,
  `<script type="module" src="/assets/${basename(script)}"></script>`,
  ...eager.map((url) => `<link rel="modulepreload" href="${url}">`),
  `<meta name="lazy-parts" content="${lazy.join(" ")}">`,
];

/** A running server never reads half a file. */
async function publish(path, contents) {
  const draft = join(site, `.draft-${process.pid}`);
  await writeFile(draft, contents);
  await rename(draft, path);
}

await mkdir(assets, { recursive: true });
for (const { path, contents } of files) {
  await publish(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await publish(`${path}.br`, brotliCompressSync(contents));
  await publish(path, contents);
}
await cp(join(here, "public"), site, { recursive: true });
const page = await readFile(join(here, "index.html"), "utf8");
await publish(join(site, "index.html"), page.replace("<!--assets-->", tags.join("\n    ")));

const current = new Set(files.map(({ path }) => basename(path)));
for (const name of await readdir(assets)) {
  if (!current.has(name.replace(/\.(gz|br)$/, ""))) await rm(join(assets, name), { force: true });
}
