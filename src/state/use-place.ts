import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { keepValue, onReturn, placeValue } from "./place.ts";

/**
 * State that a reload, Back and a change of view all keep. It must be plain data, and `name` must be its own on the
 * page. The first render has the initial value, so that it agrees with the HTML.
 */
export function usePlace<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [held, hold] = useState<{ name: string; value: unknown } | null>(null);
  useLayoutEffect(() => {
    const restore = (): void => hold({ name, value: placeValue(name) });
    if (placeValue(name) !== undefined) restore();
    return onReturn(restore);
  }, [name]);
  const set = useCallback(
    (value: Value) => {
      keepValue(name, value);
      hold({ name, value });
    },
    [name],
  );
  return [held?.name === name && held.value !== undefined ? (held.value as Value) : initial, set];
}
