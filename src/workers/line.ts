import type { Endpoint } from "comlink";

/**
 * A worker as Comlink sees it. Comlink keeps this, and a browser keeps an ended worker that has a listener, so once it
 * is cut it must lead nowhere, or every job's results would stay. That is why it is no closure.
 */
export class Line implements Endpoint {
  private readonly listening = new AbortController();

  constructor(private readonly worker: Worker) {}

  postMessage(message: unknown, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.worker.addEventListener(type, listener, { signal: this.listening.signal });
  }

  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.worker.removeEventListener(type, listener);
  }

  cut(): void {
    this.worker.terminate();
    // The usual reason is an error, whose stack holds its callers.
    this.listening.abort("cut");
  }
}
