import { Component, type ComponentChildren, type JSX } from "preact";
import { type Inputs, useMemo } from "preact/hooks";

interface KeptProps {
  readonly drawn: ComponentChildren;
}

class Kept extends Component<KeptProps> {
  override shouldComponentUpdate({ drawn }: KeptProps): boolean {
    return drawn !== this.props.drawn;
  }

  render(): ComponentChildren {
    return this.props.drawn;
  }
}

/**
 * `useMemo` for elements. An element that is rendered a second time keeps the whole page as it was the first time, and
 * two that change in turn chain up every page there has been, with its recording. One in here is rendered only once.
 */
export function useDrawn(draw: () => ComponentChildren, inputs: Inputs): JSX.Element {
  return <Kept drawn={useMemo(draw, inputs)} />;
}
