import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { BigButton, Screen, Title, Tools } from "../../screens/Screen.tsx";
import styles from "./ChoosePhoto.module.css";
import { News, type Progress } from "./News.tsx";

interface ChoosePhotoProps extends Progress {
  /** It is of the finished picture, not of the toy as it is. */
  readonly finished: boolean;
  readonly advice?: string;
  onFile(file: File): void;
  /** Given if there is a photo from before. */
  onKeep?(): void;
  onBack(): void;
}

/** A sun over hills, cut into nine. */
function Viewfinder({ finished }: { finished: boolean }): JSX.Element {
  const pieces = finished ? [0, 1, 2, 3, 4, 5, 6, 7, 8] : [4, 0, 7, 2, -1, 6, 3, 1, 5];
  const corner = (cell: number) => ({ x: (cell % 3) * 20, y: Math.floor(cell / 3) * 20 });
  return (
    <svg class={styles.viewfinder} viewBox="-16 -16 92 92" aria-hidden="true">
      <path class={styles.marks} d="M-14 0v-14H0M60-14h14V0M74 60v14H60M0 74h-14V60" />
      <rect class={styles.tray} x={-4} y={-4} width={68} height={68} rx={4} />
      {pieces.map((piece, cell) => {
        const [at, from] = [corner(cell), corner(piece)];
        return (
          piece >= 0 && (
            <svg
              key={piece}
              x={at.x + 0.5}
              y={at.y + 0.5}
              width={19}
              height={19}
              viewBox={`${from.x} ${from.y} 20 20`}
              aria-hidden="true"
            >
              <path fill="#bfe0fb" d="M0 0h60v60H0z" />
              <circle fill="#ffc247" cx={39} cy={19} r={11} />
              <path fill="#7fb98b" d="M0 38Q14 16 32 36T60 34V60H0z" />
              <path fill="#3f7a55" d="M0 54Q26 36 60 52V60H0z" />
            </svg>
          )
        );
      })}
    </svg>
  );
}

export function ChoosePhoto(props: ChoosePhotoProps): JSX.Element {
  const { finished, advice, busy, fault, onFile, onKeep, onBack } = props;
  const [camera, files] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Or the same file could not be chosen twice.
    input.value = "";
    if (file) onFile(file);
  }

  return (
    <Screen
      head={
        finished ? (
          <Title note="The one on the box will do, or a photo of the toy when it was solved.">
            The finished picture
          </Title>
        ) : (
          <Title note={advice ?? "From straight above, in even light, with every tile in sight."}>
            Photograph your puzzle
          </Title>
        )
      }
      board={<Viewfinder finished={finished} />}
      foot={
        <>
          <BigButton onClick={() => files.current?.click()}>Choose a photo</BigButton>
          <BigButton primary onClick={() => camera.current?.click()}>
            Take a photo
          </BigButton>
        </>
      }
    >
      <input ref={files} type="file" accept="image/*" hidden onChange={take} />
      <input ref={camera} type="file" accept="image/*" capture="environment" hidden onChange={take} />
      <News busy={busy} fault={fault}>
        The photo never leaves this device.
      </News>
      <Tools actions={{ Back: onBack, "Use the last photo": onKeep ?? false }} />
    </Screen>
  );
}
