// Values that last as long as the browser's tab. They are a second line behind the history, so a failure is let go.

export function keepForTab(name: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(`tilepath:${name}`);
    else sessionStorage.setItem(`tilepath:${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full.
  }
}

export function tabValue<Value>(name: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(`tilepath:${name}`) ?? "null");
  } catch {
    return null;
  }
}
