import type { JSX } from "preact";
import type { Views } from "../../figures/domain-view.ts";
import type { Settings } from "../../scene/scene.ts";
import ui from "../../ui/controls.module.css";

interface ViewOffersProps {
  readonly views: Views;
  readonly settings: Settings;
  onChange(change: Partial<Settings>): void;
  onOpen(): void;
}

/** Links to the views that have no tab. */
export function ViewOffers({ views, settings, onChange, onOpen }: ViewOffersProps): JSX.Element {
  function open(view: string): void {
    onChange({ view, panels: undefined });
    onOpen();
  }
  return (
    <>
      {Object.entries(views).map(([view, { offer }]) => {
        const words = view !== settings.view && offer?.(settings);
        return (
          words && (
            <p key={view} class={ui.note}>
              <button type="button" class={ui.linkButton} onClick={() => open(view)}>
                {words}
              </button>
            </p>
          )
        );
      })}
    </>
  );
}
