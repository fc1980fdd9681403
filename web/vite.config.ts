import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import labels from "./generated/labels.json" with { type: "json" };
import settings from "./generated/settings.json" with { type: "json" };

const blanks: Record<string, string> = {
  mirror: settings.mirror && new URL(settings.mirror).origin,
  LINK_TITLE: labels.ko.LINK_TITLE,
  LINK_ABOUT: labels.ko.LINK_ABOUT,
  // The page does not know the person's language yet when it has to say these.
  ...Object.fromEntries(
    (["NO_SCRIPTS", "TOO_OLD", "NOT_YET"] as const).map((name) => [
      name,
      `${labels.ko[name]}\n\n<span lang="en">${labels.en[name]}</span>`,
    ]),
  ),
};

// A chat takes only a whole address for the picture. There is no og:url, which would drop the route.
const address = process.env.BOKBULBOK_SITE_URL?.replace(/\/*$/, "/");
const tags = (address && address !== "/" ? [new URL("preview.png", address).href] : []).map(
  (content) => ({
    tag: "meta",
    attrs: { property: "og:image", content },
    injectTo: "head" as const,
  }),
);

let outDir = "";

const integrityOf = (name: string) =>
  `sha256-${createHash("sha256")
    .update(readFileSync(join(outDir, name)))
    .digest("base64")}`;

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  // Pyodide names modules of Node that it never loads in a browser.
  worker: { format: "es", rolldownOptions: { external: /^node:/ } },
  // Nothing becomes a data: address, which the Content-Security-Policy would refuse.
  build: { assetsInlineLimit: 0, emptyOutDir: true },
  plugins: [
    {
      name: "fill-in-the-page",
      configResolved: ({ build }) => {
        outDir = build.outDir;
      },
      transformIndexHtml: (page) => ({
        html: page.replace(/{{(\w+)}}/g, (_, name) => blanks[name] ?? ""),
        tags,
      }),
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: labels.ko.NAME,
        short_name: labels.ko.NAME,
        lang: "ko",
        theme_color: "#f3f4f7",
        background_color: "#f3f4f7",
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: "image/png",
          purpose: "any maskable",
        })),
      },
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        // The draws are always asked for afresh, and live in the data file.
        globIgnores: ["draws.json", "latest.json", "manifest.webmanifest", "preview.png"],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        manifestTransforms: [
          (files) => ({
            manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })),
          }),
        ],
      },
    }),
  ],
});
