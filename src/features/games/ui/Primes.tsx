import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { isWord, lettersOf, normalise } from "../rules/letters.ts";
import { sieve } from "../programs/sieve.ts";
import { numbersUpTo, wordValue } from "../rules/word-value.ts";
import { MAX_TILES } from "../rules/words/word-game.ts";
import { CellButtons } from "../../../player/share/CellButtons.tsx";
import { Stepping } from "./frame/Stepping.tsx";
import { WordLists, type ListProps } from "./words/word-lists.ts";

export interface PrimesProps extends ListProps {
  word: string;
  /** Whether the game may be stepped through, which shows the answer to its project. */
  showsCode: boolean;
}

/** Letters beyond a to z give values in the thousands, too many numbers to lay out. */
const MAX_GRID = 150;

function checkWord(word: string): string | undefined {
  if (word === "") return "Type a word, or draw one.";
  if (!isWord(word)) return "A word holds only letters.";
  const letters = lettersOf(word);
  const odd = [letters[0], letters[letters.length - 1]].find((letter) => letter.length > 1);
  return odd && `“${odd}” takes more than one character code, so the word has no value.`;
}

function Code({ label, letter }: { label: string; letter: string }): JSX.Element {
  return (
    <span class="primes-term">
      <b>{letter.charCodeAt(0)}</b>{" "}
      <small>
        {label} <code>{letter}</code>
      </small>
    </span>
  );
}

function Working({ word }: { word: string }): JSX.Element {
  const value = wordValue(word);
  const primes = sieve(numbersUpTo(value));
  const numbers = Array.from(
    { length: value > MAX_GRID ? 0 : Math.max(value, wordValue("zz")) },
    (_, i) => i + 1,
  );
  return (
    <>
      <p class="primes-sum">
        <Code label="first" letter={word[0]} /> +{" "}
        <Code label="last" letter={word[word.length - 1]} /> −{" "}
        <span class="primes-term">
          <b>194</b>{" "}
          <small>
            twice <code>a</code>
          </small>
        </span>{" "}
        ={" "}
        <span class="primes-term primes-value">
          <b>{value}</b> <small>value</small>
        </span>
      </p>
      <div class="primes-grid" aria-hidden="true">
        {numbers.map((n) => (
          <span key={n} data-prime={primes.includes(n)}>
            {n <= value && n}
          </span>
        ))}
      </div>
      <p class="primes-list" tabIndex={value > MAX_GRID ? 0 : undefined}>
        {primes.length > 0
          ? `Primes up to ${value}: ${primes.join(", ")}`
          : `There are no primes up to ${value}: the smallest is 2.`}
      </p>
    </>
  );
}

export function Primes(props: PrimesProps): JSX.Element {
  const { wordLists, typed } = useMemo(
    () => ({ wordLists: new WordLists(props, [1, MAX_TILES]), typed: signal(props.word) }),
    [],
  );
  const [isStepping, setStepping] = useState(false);
  const word = normalise(typed.value.trim());
  const problem = checkWord(word);
  const load = useCallback(
    async (language: LanguageName) =>
      (await import("../rules/requests.ts")).primesRequest(word, language),
    [word],
  );
  const draw = (): void =>
    wordLists.enqueue(async () => {
      await wordLists.ready();
      typed.value = await wordLists.worker.call("draw");
    });

  return (
    <div class="game" role="group" aria-label="Primes from a word">
      <div class="toolbar primes-bar">
        <label class="game-setting game-grow">
          Word
          <input
            class="field mono game-grow"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            aria-invalid={Boolean(problem)}
            value={typed.value}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </label>
        <button type="button" class="button" data-present="forward" onClick={draw}>
          Draw from {props.list}
        </button>
        {props.showsCode && (
          <button
            type="button"
            class="button"
            aria-expanded={isStepping}
            onClick={() => setStepping(!isStepping)}
          >
            Step through it
          </button>
        )}
        <CellButtons />
      </div>
      <div class="primes-working" role="status">
        {wordLists.problem.value && <p class="notice error">{wordLists.problem.value}</p>}
        {problem ? <p class="game-small">{problem}</p> : <Working word={word} />}
      </div>
      {isStepping && !problem && (
        <Stepping
          label="Finding the primes"
          notes={{
            typescript: `This is the code that found the primes above, run on the value of “${word}”.`,
            cpp: `This is how the primes above were found, written in C++ and run on the value of “${word}”.`,
          }}
          view="boxes"
          load={load}
        />
      )}
    </div>
  );
}
