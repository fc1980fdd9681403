import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import labels from "./generated/labels.json" with { type: "json" };
import settings from "./generated/settings.json" with { type: "json" };

const blanks: Record<string, string> = {
  mirror: settings.mirror && new URL(settings.mirror).origin,
};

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
      transformIndexHtml: (page) => page.replace(/{{(\w+)}}/g, (_, name) => blanks[name] ?? ""),
    },
    VitePWA({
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
      workbox: {
        globPatterns: ["**/*"],
        // The draws are always asked for afresh, and live in the data file.
        globIgnores: ["draws.json", "latest.json", "manifest.webmanifest"],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        navigateFallbackAllowlist: [/\/(index\.html)?(\?.*)?$/],
        clientsClaim: true,
      },
    }),
  ],
});
