// Builds the page into dist/, which is committed so that `go build` needs no Node.
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, type BuildOptions } from "esbuild";
import { plugins } from "./plugins";

await rm("dist", { recursive: true, force: true });
const common: BuildOptions = {
  outdir: "dist",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16.4", "ios16.4"],
  legalComments: "none",
};
const { metafile } = await build({
  ...common,
  entryPoints: { "assets/app": "src/main.tsx" },
  chunkNames: "assets/hashed/[hash]", // which web.go lets a browser keep for good
  splitting: true,
  format: "esm",
  metafile: true,
  plugins,
});
await build({ ...common, entryPoints: { "assets/worker": "src/alerts/worker.ts" } });

// The PNG files are icon.svg with the margin that Android may crop, on a background, since iOS allows no transparency.
for (const name of ["icon.svg", "icon-192.png", "icon-512.png", "manifest.json"])
  await copyFile(`src/${name}`, `dist/assets/${name}`);

// app.css has the styles of the parts that load on demand too.
for (const path of Object.keys(metafile.outputs)) if (path.endsWith(".css") && path !== "dist/assets/app.css") await rm(path);

// A browser would otherwise learn of the parts that app.js imports only once it has that.
const preloads = (metafile.outputs["dist/assets/app.js"]?.imports ?? [])
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `  <link rel="modulepreload" href="${path.replace("dist", "")}" />\n  `);
await writeFile("dist/index.html", (await readFile("src/index.html", "utf8")).replace("</head>", `${preloads.join("")}</head>`));

const bundled = new Set(Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const licenses = await Promise.all([...bundled].sort().map(licenseOf));
await writeFile("dist/assets/licenses.txt", [...licenses, await readFile("licenses/Apache-2.0.txt", "utf8")].join("\n\n"));

/** Returns a package's licence. Those of Buf and Connect ship none, so theirs are kept in licenses/. */
async function licenseOf(folder: string): Promise<string> {
  const { name, version } = JSON.parse(await readFile(`${folder}/package.json`, "utf8")) as { name: string; version: string };
  const shipped = (await readdir(folder)).find((file) => file.startsWith("LICENSE"));
  const text = await readFile(shipped ? `${folder}/${shipped}` : `licenses/${name.split("/")[0]}.txt`, "utf8");
  return `==== ${name} ${version} ====\n\n${text}`;
}
