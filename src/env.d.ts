declare module "*?untyped" {
  const source: string;
  export default source;
}

declare module "*?sandboxed" {
  const script: import("./sandbox/messages.ts").SandboxScript;
  export default script;
}

declare namespace App {
  interface Locals {
    /** The lesson being rendered, so that a faulty tag can name its file. */
    lessonFile?: string;
  }
}
