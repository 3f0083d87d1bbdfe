import type { ComponentChildren, JSX } from "preact";
import { Figure } from "../../figures/frame/Figure.tsx";
import layout from "../../figures/frame/layout.module.css";

export function ToolFrame({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <Figure>
      <div class={layout.view} data-part="view">
        <div class={layout.viewHeading} data-part="view-heading">
          <p class={layout.viewTitle}>{title}</p>
        </div>
        {children}
      </div>
    </Figure>
  );
}
