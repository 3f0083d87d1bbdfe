import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function execute([program, ...args], cwd, needs, input = "") {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input,
    encoding: "utf8",
    timeout: 300_000,
  });
  if (error?.code === "ENOENT") throw new Error(`${program} is not on the PATH. Install ${needs}, then try again.`);
  if (status !== 0) throw new Error(`${program} failed.\n${error?.message ?? ""}${stdout}${stderr}`);
  return stdout;
}
