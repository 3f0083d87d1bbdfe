import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleCli } from "../../scripts/bundle-cli.ts";

/** Bundles the command line for all the test files of a run, and again for each run in watch mode. */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "tilepath-bundle-"));
  await bundleCli(folder);
  project.onTestsRerun(() => bundleCli(folder));
  project.provide("bundledCli", folder);
  return () => rmSync(folder, { recursive: true });
}
