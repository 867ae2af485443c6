import { readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

/** Fills in for the development server what internal/site fills in for the binary. */
const base: Plugin = { name: "base", apply: "serve", transformIndexHtml: (html) => html.replace("%BASE%", "/") };

/** Vite lists the licences of scripts only. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "inter-license.txt", source: readFileSync("node_modules/@fontsource-variable/inter/LICENSE") });
  },
};

export default defineConfig({
  base: "./",
  plugins: [react(), base, fontLicence],
  // The browser build of Markdown's entity decoder writes innerHTML, which the page's policy forbids.
  resolve: { conditions: ["worker", ...defaultClientConditions] },
  server: { proxy: { "/api": process.env.ERRAND_URL ?? "http://127.0.0.1:8080" } },
  build: {
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js", assetFileNames: "[name][extname]" },
    },
  },
});
