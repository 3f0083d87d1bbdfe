import type { ComponentChildren, JSX } from "preact";
import styles from "./Paper.module.css";
import { pagesOf } from "./pages.ts";
import type { Rule } from "./rule-words.ts";

interface PaperProps {
  /** `board 3` */
  readonly name: string;
  readonly search: string;
  readonly answers: boolean;
  /** What is searched. It stands beside the rules. */
  readonly brief: ComponentChildren;
  readonly rules: readonly Rule[];
  readonly task: ComponentChildren;
  /** In em, as printed: the brief and the task together, and each row of the table. */
  readonly briefHeight: number;
  readonly rowHeights: readonly number[];
  table(from: number, to: number): ComponentChildren;
  readonly questions: readonly (readonly [question: string, answer: string])[];
  /** Where the exercise came from. It may give the answer away, so only the key prints it. */
  readonly source?: ComponentChildren;
}

/** One exercise. It stands alone, so that each student can be handed another, and each of its pages says whose it is. */
export function Paper(props: PaperProps): JSX.Element {
  const { name, search, answers, brief, rules, task, table, questions, source } = props;
  const pages = pagesOf(props.rowHeights, props.briefHeight);
  const sheets = pages.map(([from, to], page) => {
    const count = pages.length > 1 ? `, page ${page + 1} of ${pages.length}` : "";
    const title = `${answers ? "Answer key" : "Worksheet"}: ${name}${page > 0 ? count : ""}`;
    return (
      <section key={from} class={styles.paper} data-part="paper" aria-label={title}>
        <div class={styles.paperHead}>
          <header>
            <div>
              <h2>{title}</h2>
              <p>{search}</p>
            </div>
            {!answers && <p class={styles.paperBlank}>Name</p>}
          </header>
        </div>
        <div class={styles.paperBody}>
          {page === 0 && (
            <>
              <div class={styles.paperBrief}>
                {brief}
                <dl>
                  {rules.map(([rule, words]) => (
                    <div key={rule}>
                      <dt>{rule}</dt>
                      <dd>{words}</dd>
                    </div>
                  ))}
                </dl>
              </div>
              <div class={styles.paperTask}>{task}</div>
            </>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls sideways, which must work by keyboard too */}
          <section class={styles.paperTable} aria-label={`Steps for ${name}${count}`} tabIndex={0}>
            {table(from, to)}
          </section>
          {page === pages.length - 1 && (
            <footer>
              {questions.map(([question, answer]) => (
                <p key={question} class={answers ? undefined : styles.paperBlank}>
                  {question}
                  {answers && ": "}
                  {answers && <b>{answer}</b>}
                </p>
              ))}
              {source && (
                <p class={answers ? styles.paperSource : `${styles.paperSource} ${styles.spoiler}`}>{source}</p>
              )}
            </footer>
          )}
        </div>
      </section>
    );
  });
  return <>{sheets}</>;
}
