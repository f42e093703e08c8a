import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { LanguageName } from "../../../../machine/request.ts";
import { counted } from "../../rules/letters.ts";
import type { Blocks, Figures } from "../../rules/words/set-up.ts";
import { Stepping } from "../frame/Stepping.tsx";
import type { WordController } from "../words/word-controller.ts";

const number = (value: number): string => value.toLocaleString("en");

function Ledger({ blocks: { allocated, freed } }: { blocks: Blocks }): JSX.Element {
  const live = allocated - freed;
  return (
    <>
      <span class="game-blocks" aria-hidden="true">
        {Array.from({ length: allocated }, (_, i) => (
          <i key={i} data-freed={i < freed} />
        ))}
      </span>
      {counted(allocated, "block")} allocated, {freed} freed.{" "}
      {live === 0 ? "Every block is freed." : `Still in use: ${live}, until the game ends.`}
    </>
  );
}

interface Props {
  controller: WordController;
  isStepping: boolean;
  onStep?(): void;
}

function Stages({
  controller,
  figures,
}: {
  controller: WordController;
  figures: Figures;
}): JSX.Element {
  const { words, first, matches } = figures;
  return (
    <dl class="game-stages">
      <dt>Load</dt>
      <dd>
        {counted(words, "word")} went into a dynamic array, with{" "}
        <b>{counted(figures.resizes, "resize")}</b> up to {counted(figures.capacity, "slot")}.
      </dd>
      <dt>Sort</dt>
      <dd>
        Merge sort made <b>{counted(figures.comparisons, "comparison")}</b>.
      </dd>
      <dt>Search</dt>
      <dd>
        Binary search took <b>{counted(figures.probes, "probe")}</b> to find the words of{" "}
        {counted(controller.length, "letter")}, at indexes{" "}
        <b>
          {number(first)} to {number(first + matches - 1)}
        </b>
        .
        <span class="game-range" aria-hidden="true">
          <i style={{ left: `${(100 * first) / words}%`, width: `${(100 * matches) / words}%` }} />
        </span>
      </dd>
      <dt>Pick</dt>
      <dd>
        One of {counted(matches, "word")}
        {controller.standing === "playing" ? "." : `: the one at index ${number(figures.index)}.`}
      </dd>
      <dt>Memory</dt>
      <dd>
        <Ledger blocks={controller.closedLedger.value ?? figures.blocks} />
      </dd>
    </dl>
  );
}

export function HowChosen({ controller, isStepping, onStep }: Props): JSX.Element {
  const figures = controller.figures.value;
  const game = controller.game.value;
  const lacksList = game && controller.wordLists.open.value && !controller.wordLists.progress.value;
  return (
    <div class="game-panel game-chosen" role="group" aria-label="How your word was chosen">
      <p class="eyebrow">How your word was chosen</p>
      {figures && <Stages controller={controller} figures={figures} />}
      {figures && onStep && (
        <button type="button" class="button" aria-expanded={isStepping} onClick={onStep}>
          Step through the set-up
        </button>
      )}
      {!figures && (
        <p class="game-small">
          {lacksList
            ? `This word came from ${game.list}, and that list is not on this page. Start a new game to see a set-up.`
            : "The list is loaded into a dynamic array, sorted and searched. Once you begin, the figures of that very run appear here."}
        </p>
      )}
    </div>
  );
}

export function SetUpSteps({ figures, length }: { figures: Figures; length: number }): JSX.Element {
  const { sample, words } = figures;
  const load = useCallback(
    async (language: LanguageName) =>
      (await import("../../rules/requests.ts")).birdRequest(sample, length, language),
    [figures],
  );
  const input =
    sample.length < words ? `a sample of ${sample.length} of its words` : "its whole list";
  return (
    <Stepping
      label="Bird’s set-up"
      notes={{
        typescript: `This is the code that set up your game, run again on ${input}. It makes a pick of its own.`,
        cpp: `This is your game’s set-up written in C++, and run on ${input}. It makes a pick of its own.`,
      }}
      view="boxes"
      height={27}
      load={load}
    />
  );
}
