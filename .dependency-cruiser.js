// A folder of src may import only from the floors below its own. docs/architecture.md says what each holds.
const FLOORS = [
  ["pages", "layouts", "components", "cli", "registry", "offline", "index.ts"],
  ["tools"],
  ["problems"],
  ["figures"],
  ["editing"],
  ["sources"],
  ["sandbox"],
  ["scene"],
  ["trace"],
  ["search"],
  ["state"],
  ["ui", "workers"],
  ["text"],
];

const within = (folders) => `^src/(${folders.join("|")})(/|$)`;

export default {
  forbidden: [
    { name: "cycle", from: { path: "^src" }, to: { circular: true } },
    { name: "no-floor", from: { path: "^src/[^/]+/", pathNot: within(FLOORS.flat()) }, to: {} },
    ...FLOORS.slice(1).map((floor, index) => ({
      name: `${floor[0]}-climbs`,
      from: { path: within(floor) },
      to: { path: within(FLOORS.slice(0, index + 1).flat()) },
    })),
    {
      name: "problem-imports-another",
      from: { path: "^src/problems/([^/]+)/" },
      to: { path: "^src/problems/", pathNot: "^src/problems/($1|strings)/" },
    },
    { name: "command-draws", from: { path: "^src/cli/" }, to: { path: within(["ui", "figures", "editing"]) } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: true, exclude: { path: "node_modules" } },
};
